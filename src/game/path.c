#include "game/path.h"

#include "game/movegen.h"

static bool path_visits(const Path *path, Hole hole) {
    for (int i = 0; i < path->length; i++) {
        if (path->holes[i] == hole) {
            return true;
        }
    }
    return false;
}

// Breadth first, by steps alone or by hops alone. The length is 0 when there is no route.
static Path search_route(const Terrain *terrain, Move move, bool by_hops) {
    Hole queue[HOLE_COUNT] = {move.from};
    Hole previous[HOLE_COUNT] = {0};
    uint8_t legs[HOLE_COUNT] = {0};
    const int most_legs = terrain->die ? terrain->die : by_hops ? MAX_PATH_HOLES - 1 : 1;
    HoleSet seen = holeset_of(move.from);
    for (int head = 0, tail = 1; head < tail && legs[queue[head]] < most_legs; head++) {
        const Hole at = queue[head];
        const HoleSet next =
            by_hops ? terrain_hops(terrain, move.from, at) : terrain_steps(terrain, at);
        FOR_EACH_HOLE (hole, holeset_minus(next, seen)) {
            previous[hole] = at;
            legs[hole] = (uint8_t)(legs[at] + 1);
            queue[tail++] = hole;
        }
        seen = holeset_union(seen, next);
    }
    Path path = {.length = legs[move.to] ? (uint8_t)(legs[move.to] + 1) : 0};
    Hole at = move.to;
    for (int i = path.length - 1; i >= 0; i--, at = previous[at]) {
        path.holes[i] = at;
    }
    return path;
}

Path path_shortest(const Position *position, Move move) {
    const Terrain terrain = movegen_terrain(position);
    const Path hops = search_route(&terrain, move, true);
    const Path steps = search_route(&terrain, move, false);
    if (hops.length > 0 && (steps.length == 0 || hops.length <= steps.length)) {
        return hops;
    }
    return steps.length > 0 ? steps : path_of_ends(move);
}

static bool is_step(Hole from, Hole to) {
    return holeset_has(NEIGHBOURS[from], to);
}

static bool is_walk(const Path *path) {
    return path->length > 1 && is_step(path->holes[0], path->holes[1]);
}

HoleSet path_next_holes(const Position *position, const Path *begun) {
    const Terrain terrain = movegen_terrain(position);
    const int legs = begun->length - 1;
    HoleSet next = {{0}};
    if (terrain.die > 0 && legs >= terrain.die) {
        return next;
    }
    if (legs == 0 || (is_walk(begun) && terrain.die > 0)) {
        next = terrain_steps(&terrain, path_end(begun));
    }
    if (!is_walk(begun)) {
        next = holeset_union(next, terrain_hops(&terrain, begun->holes[0], path_end(begun)));
    }
    for (int i = 0; i < begun->length; i++) {
        holeset_remove(&next, begun->holes[i]);
    }
    return next;
}

// Whether `to` is open to a begun path: in one leg, or as the far end of a whole move.
typedef bool Reaches(const Position *position, const Path *begun, Hole to);

static bool reaches_in_one_leg(const Position *position, const Path *begun, Hole to) {
    return holeset_has(path_next_holes(position, begun), to);
}

static bool reaches_in_one_move(const Position *position, const Path *begun, Hole to) {
    return movegen_is_legal(position, (Move){begun->holes[0], to});
}

static bool refuse_by_switch(const Position *position, RefusalKind kind, Refusal *refusal) {
    return refuse(refusal, (Refusal){kind, .rules = position->rules});
}

// Finds the switch to blame by lifting one after another. True when none of them is.
static bool blame_switch(const Position *position, const Path *begun, Hole to, Reaches *reaches,
                         Refusal *refusal) {
    Position lenient = *position;
    lenient.rules.side_points = SIDE_POINTS_OPEN;
    if (reaches(&lenient, begun, to)) {
        return refuse_by_switch(position, REFUSED_SIDE_POINT, refusal);
    }
    lenient.rules.goal_lock = false;
    if (reaches(&lenient, begun, to)) {
        return refuse_by_switch(position, REFUSED_GOAL_LOCK, refusal);
    }
    const int die = position_die(position);
    if (die > 0) {
        lenient.dice[lenient.die_index] = MAX_PATH_HOLES;
        if (reaches(&lenient, begun, to)) {
            return refuse(refusal, (Refusal){REFUSED_BEYOND_DIE, .limit = die});
        }
    }
    return true;
}

static bool refuse_occupied(const Position *position, const Path *begun, Hole to,
                            Refusal *refusal) {
    const Player mover = position->mover;
    const bool blocker =
        position_in_goal(position, mover, to) && position_owner(position, to) != mover;
    if (position->rules.blocking != BLOCKING_SWAP || !blocker || begun->length > 1) {
        return refuse_as(refusal, REFUSED_OCCUPIED);
    }
    if (position_in_goal(position, mover, begun->holes[0])) {
        return refuse_as(refusal, REFUSED_SWAP_FROM_GOAL);
    }
    return refuse_as(refusal, REFUSED_SWAP_TOO_SOON);
}

static bool check_target(const Position *position, const Path *begun, Hole to, Reaches *reaches,
                         Refusal *refusal) {
    if (path_visits(begun, to)) {
        return refuse_as(refusal, to == begun->holes[0] ? REFUSED_RETURN : REFUSED_REVISIT);
    }
    if (holeset_has(position->occupied, to)) {
        return refuse_occupied(position, begun, to, refusal);
    }
    return blame_switch(position, begun, to, reaches, refusal);
}

bool path_check_leg(const Position *position, const Path *begun, Hole to, Refusal *refusal) {
    if (reaches_in_one_leg(position, begun, to)) {
        return true;
    }
    if (!check_target(position, begun, to, reaches_in_one_leg, refusal)) {
        return false;
    }
    const Hole at = path_end(begun);
    if (begun->length > 1 && is_walk(begun) != is_step(at, to)) {
        return refuse_as(refusal, REFUSED_STEPS_AND_HOPS);
    }
    if (is_step(at, to)) {
        return refuse_as(refusal, REFUSED_SECOND_STEP);
    }
    return refuse(refusal,
                  (Refusal){REFUSED_NO_HOP, .hole = at, .next_hole = to, .rules = position->rules});
}

static bool check_ends(const Position *position, Move move, Refusal *refusal) {
    const Path begun = {1, {move.from}};
    if (movegen_is_legal(position, move)) {
        return true;
    }
    return check_target(position, &begun, move.to, reaches_in_one_move, refusal) &&
           refuse_as(refusal, REFUSED_OUT_OF_REACH);
}

static bool check_legs(const Position *position, const Path *written, Refusal *refusal) {
    Path begun = *written;
    for (begun.length = 1; begun.length < written->length; begun.length++) {
        if (!path_check_leg(position, &begun, written->holes[begun.length], refusal)) {
            return false;
        }
    }
    return movegen_is_legal(position, path_move(written)) ||
           refuse_by_switch(position, REFUSED_SIDE_POINT, refusal);
}

bool path_check(const Position *position, const Path *written, Path *route, Refusal *refusal) {
    if (position_is_over(position)) {
        return refuse_as(refusal, REFUSED_GAME_OVER);
    }
    for (int i = 0; i < written->length; i++) {
        if (!holeset_has(position->layout->holes, written->holes[i])) {
            return refuse(refusal, (Refusal){REFUSED_ABSENT_HOLE, .hole = written->holes[i]});
        }
    }
    const Move move = path_move(written);
    const Player owner = position_owner(position, move.from);
    if (owner == NO_PLAYER) {
        return refuse(refusal, (Refusal){REFUSED_NO_MARBLE, .hole = move.from});
    }
    if (owner != position->mover) {
        return refuse(refusal, (Refusal){REFUSED_FOREIGN_MARBLE, .hole = move.from});
    }
    const bool ends_only = written->length == 2;
    if (!(ends_only ? check_ends(position, move, refusal)
                    : check_legs(position, written, refusal))) {
        return false;
    }
    *route = ends_only ? path_shortest(position, move) : *written;
    return true;
}
