#include "game/movegen.h"

static Terrain terrain_for(const Position *position, Player player, int die) {
    return terrain_make(position->occupied, position->rules, position_home(position, player), die);
}

Terrain movegen_terrain(const Position *position) {
    return terrain_for(position, position->mover, position_die(position));
}

static bool can_advance(const Position *position, Player player, const Terrain *terrain) {
    FOR_EACH_HOLE (from, position->marbles[player]) {
        FOR_EACH_HOLE (to, terrain_reach(terrain, from)) {
            if (position_gain(position, player, (Move){from, to}) > 0) {
                return true;
            }
        }
    }
    return false;
}

static HoleSet swap_targets(const Position *position, Player player, const Terrain *terrain) {
    const HoleSet foreign = holeset_minus(position->occupied, position->marbles[player]);
    const HoleSet blockers = holeset_common(foreign, POINT_HOLES[position_goal(position, player)]);
    if (position->rules.blocking != BLOCKING_SWAP || holeset_is_empty(blockers) ||
        can_advance(position, player, terrain)) {
        return (HoleSet){{0}};
    }
    return blockers;
}

static HoleSet targets(const Position *position, const Terrain *terrain, HoleSet swaps, Hole from) {
    const HoleSet reach = terrain_reach(terrain, from);
    const bool in_goal = HOLES[from].point == position_goal(position, position->mover);
    return in_goal ? reach : holeset_union(reach, swaps);
}

void movegen_list(const Position *position, MoveList *list) {
    list->count = 0;
    if (position_is_over(position)) {
        return;
    }
    const Terrain terrain = movegen_terrain(position);
    const HoleSet swaps = swap_targets(position, position->mover, &terrain);
    FOR_EACH_HOLE (from, position->marbles[position->mover]) {
        FOR_EACH_HOLE (to, targets(position, &terrain, swaps, from)) {
            list->moves[list->count++] = (Move){from, to};
        }
    }
}

HoleSet movegen_swap_targets(const Position *position) {
    if (position_is_over(position)) {
        return (HoleSet){{0}};
    }
    const Terrain terrain = movegen_terrain(position);
    return swap_targets(position, position->mover, &terrain);
}

HoleSet movegen_targets(const Position *position, Hole from) {
    if (position_is_over(position) || from >= HOLE_COUNT ||
        !holeset_has(position->marbles[position->mover], from)) {
        return (HoleSet){{0}};
    }
    const Terrain terrain = movegen_terrain(position);
    return targets(position, &terrain, swap_targets(position, position->mover, &terrain), from);
}

bool movegen_is_legal(const Position *position, Move move) {
    return move.to < HOLE_COUNT && holeset_has(movegen_targets(position, move.from), move.to);
}

bool movegen_can_move(const Position *position, Player player, int die) {
    const Terrain terrain = terrain_for(position, player, die);
    FOR_EACH_HOLE (from, position->marbles[player]) {
        if (!holeset_is_empty(terrain_reach(&terrain, from))) {
            return true;
        }
    }
    return !holeset_is_empty(swap_targets(position, player, &terrain));
}
