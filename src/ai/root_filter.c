#include "ai/root_filter.h"

#include "base/util.h"

enum {
    // After this many rounds in which nobody got nearer, the computer insists on getting nearer.
    MAX_IDLE_ROUNDS = 3,
    LONGEST_DETOUR = 12,
    NO_WAY = LONGEST_DETOUR + 1,
};

void moves_keep_cheapest(MoveList *list, const int costs[]) {
    int lowest = INT32_MAX;
    for (int i = 0; i < list->count; i++) {
        lowest = min_int(lowest, costs[i]);
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        list->moves[kept] = list->moves[i];
        kept += costs[i] == lowest;
    }
    list->count = kept;
}

// The fewest moves, up to `most`, that bring a lone marble to one of `targets`; or NO_WAY.
static int moves_to_reach(const Terrain *terrain, Hole start, HoleSet targets, int most) {
    HoleSet reached = holeset_of(start);
    HoleSet frontier = reached;
    for (int moves = 0; moves <= most; moves++) {
        if (!holeset_is_empty(holeset_common(frontier, targets))) {
            return moves;
        }
        HoleSet next = {{0}};
        FOR_EACH_HOLE (hole, frontier) {
            next = holeset_union(next, terrain_reach(terrain, hole));
        }
        frontier = holeset_minus(next, reached);
        reached = holeset_union(reached, next);
    }
    return NO_WAY;
}

// The foreign marbles in the owner's goal that cannot get out unless the owner makes way.
static int count_walled_in(const Position *position, Player owner) {
    const HoleSet goal = position_goal_holes(position, owner);
    const HoleSet walls = position->marbles[owner];
    const HoleSet foreign = holeset_common(holeset_minus(position->occupied, walls), goal);
    if (holeset_is_empty(foreign) || holeset_is_empty(holeset_common(walls, goal))) {
        return 0;
    }
    // Plain steps and hops are open to a foreign marble under any rules and with a die of 1.
    const Terrain terrain =
        terrain_make(position->layout, walls, (Rules){0}, position_goal(position, owner), 1);
    const HoleSet outside = holeset_minus(position->layout->holes, goal);
    int count = 0;
    FOR_EACH_HOLE (hole, foreign) {
        count += moves_to_reach(&terrain, hole, outside, LONGEST_DETOUR) == NO_WAY;
    }
    return count;
}

// Under `allowed`, a marble walled into a goal keeps both its owner and the goal's from finishing.
static void avoid_walling_in(const Position *position, MoveList *list) {
    const Player mover = position->mover;
    int walled_in[MAX_PLAYERS];
    for (Player owner = 0; owner < position->players; owner++) {
        walled_in[owner] = count_walled_in(position, owner);
    }
    int costs[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        const Move move = list->moves[i];
        Position next = *position;
        position_take(&next, mover, move.from);
        position_put(&next, mover, move.to);
        costs[i] = 0;
        for (Player owner = 0; owner < position->players; owner++) {
            if (owner == mover || position_in_goal(position, owner, move.to)) {
                costs[i] += count_walled_in(&next, owner) - walled_in[owner];
            }
        }
    }
    moves_keep_cheapest(list, costs);
}

// How many moves the marble on `start` needs to set the mover's record for distance.
static int marble_moves_to_progress(const Position *position, Hole start, int most) {
    const Player mover = position->mover;
    const uint8_t *steps = position_steps_to_tip(position, mover);
    const int behind = position->distance[mover] - position->lowest_distance[mover];
    HoleSet targets = {{0}};
    FOR_EACH_HOLE (hole, position->layout->holes) {
        if (steps[hole] < steps[start] - behind) {
            holeset_add(&targets, hole);
        }
    }
    HoleSet others = position->occupied;
    holeset_remove(&others, start);
    // With dice, a 1 is all that can be counted on.
    const Terrain terrain = terrain_make(position->layout, others, position->rules,
                                         position_home(position, mover), position->rules.dice);
    return moves_to_reach(&terrain, start, targets, most);
}

// How many more moves are needed after `move` to set that record: by the same marble, or by one
// outside the goal for which it has made room there.
static int moves_to_progress(const Position *position, Move move, int most) {
    const Player mover = position->mover;
    Position next = *position;
    position_take(&next, mover, move.from);
    position_put(&next, mover, move.to);
    int fewest = marble_moves_to_progress(&next, move.to, most);
    const HoleSet goal = position_goal_holes(position, mover);
    if (holeset_has(goal, move.from) && holeset_has(goal, move.to)) {
        FOR_EACH_HOLE (hole, holeset_minus(next.marbles[mover], goal)) {
            fewest = min_int(fewest, marble_moves_to_progress(&next, hole, min_int(most, fewest)));
        }
    }
    return fewest;
}

bool move_leads_to_progress(const Position *position, Move move) {
    return moves_to_progress(position, move, 1) != NO_WAY;
}

void moves_keep_quickest_to_progress(const Position *position, MoveList *list) {
    int costs[MAX_MOVES];
    int quickest = LONGEST_DETOUR;
    for (int i = 0; i < list->count; i++) {
        const int moves = moves_to_progress(position, list->moves[i], quickest);
        quickest = min_int(quickest, moves);
        costs[i] = moves + (moves == NO_WAY &&
                            position_gain(position, position->mover, list->moves[i]) <= 0);
    }
    moves_keep_cheapest(list, costs);
}

bool root_filter_insists_on_progress(const Position *position) {
    const int round = position_racing_count(position) * moves_per_turn(position->rules);
    return position->idle_moves >= MAX_IDLE_ROUNDS * round;
}

void root_filter_moves(const Position *position, MoveList *list) {
    movegen_list(position, list);
    if (list->count == 0) {
        return;
    }
    if (position->rules.blocking == BLOCKING_ALLOWED) {
        avoid_walling_in(position, list);
    }
    if (root_filter_insists_on_progress(position)) {
        moves_keep_quickest_to_progress(position, list);
    }
}
