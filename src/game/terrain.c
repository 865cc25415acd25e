#include "game/terrain.h"

static void find_pivots(Terrain *terrain, HoleSet occupied) {
    for (int c = 0; c < CLASS_COUNT; c++) {
        // From an odd coordinate, the hole beside lies in the next column or row of its class.
        const int odd_q = c & 1;
        const int odd_r = c >> 1;
        terrain->pivots[c][0] = occupied.bits[c ^ 1] >> odd_q;
        terrain->pivots[c][1] = occupied.bits[c ^ 2] >> (8 * odd_r);
        terrain->pivots[c][2] = occupied.bits[c ^ 3] << (1 - odd_q) >> (8 * odd_r);
    }
}

Terrain terrain_make(HoleSet occupied, Rules rules, int home_point, int die) {
    const int goal_point = board_opposite_point(home_point);
    Terrain terrain = {.empty = holeset_minus(ALL_HOLES, occupied),
                       .may_end = ALL_HOLES,
                       .long_hops = rules.long_hops,
                       .die = die};
    if (rules.goal_lock) {
        terrain.locked = POINT_HOLES[goal_point];
    }
    for (int point = 0; point < POINT_COUNT && rules.side_points == SIDE_POINTS_PASS; point++) {
        if (point != home_point && point != goal_point) {
            terrain.may_end = holeset_minus(terrain.may_end, POINT_HOLES[point]);
        }
    }
    find_pivots(&terrain, occupied);
    return terrain;
}

HoleSet terrain_steps(const Terrain *terrain, Hole at) {
    const HoleSet steps = holeset_common(NEIGHBOURS[at], terrain->empty);
    return holeset_has(terrain->locked, at) ? holeset_common(steps, terrain->locked) : steps;
}

static uint64_t short_hops(const uint64_t pivots[AXIS_COUNT], uint64_t from) {
    return (from & pivots[0]) << 1 | (from >> 1 & pivots[0]) | (from & pivots[1]) << 8 |
           (from >> 8 & pivots[1]) | (from & pivots[2]) << 7 | (from >> 7 & pivots[2]);
}

static bool is_clear(const Terrain *terrain, Hole origin, Hole hole) {
    return hole != NO_HOLE && (hole == origin || holeset_has(terrain->empty, hole));
}

static uint64_t long_hop(const Terrain *terrain, Hole origin, Hole at, int direction) {
    int run_up = 1;
    for (at = NEIGHBOUR[at][direction]; is_clear(terrain, origin, at); run_up++) {
        at = NEIGHBOUR[at][direction];
    }
    if (at == NO_HOLE) {
        return 0;
    }
    for (; run_up > 0; run_up--) {
        at = NEIGHBOUR[at][direction];
        if (!is_clear(terrain, origin, at)) {
            return 0;
        }
    }
    return hole_bit(at);
}

static uint64_t unlocked_hops(const Terrain *terrain, Hole origin, uint64_t from) {
    const int c = HOLES[origin].class_index;
    if (!terrain->long_hops) {
        return short_hops(terrain->pivots[c], from);
    }
    uint64_t landings = 0;
    for (; from; from &= from - 1) {
        const Hole at = HOLE_AT_BIT[c][__builtin_ctzll(from)];
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            landings |= long_hop(terrain, origin, at, direction);
        }
    }
    return landings;
}

// Where one hop leads from any of the holes `from`, which are of the origin's class.
static uint64_t hops(const Terrain *terrain, Hole origin, uint64_t from) {
    const int c = HOLES[origin].class_index;
    const uint64_t locked = terrain->locked.bits[c];
    uint64_t landings = unlocked_hops(terrain, origin, from & ~locked);
    if (from & locked) {
        landings |= unlocked_hops(terrain, origin, from & locked) & locked;
    }
    return landings & terrain->empty.bits[c];
}

HoleSet terrain_hops(const Terrain *terrain, Hole origin, Hole at) {
    HoleSet landings = {{0}};
    landings.bits[HOLES[origin].class_index] = hops(terrain, origin, hole_bit(at));
    return landings;
}

static HoleSet walks(const Terrain *terrain, Hole from) {
    HoleSet reached = terrain_steps(terrain, from);
    HoleSet frontier = reached;
    for (int steps = 1; steps < terrain->die; steps++) {
        HoleSet next = {{0}};
        FOR_EACH_HOLE (at, frontier) {
            next = holeset_union(next, terrain_steps(terrain, at));
        }
        frontier = holeset_minus(next, reached);
        reached = holeset_union(reached, next);
    }
    return reached;
}

static uint64_t chains(const Terrain *terrain, Hole from) {
    uint64_t reached = 0;
    uint64_t frontier = hole_bit(from);
    for (int left = terrain->die ? terrain->die : HOLE_COUNT; frontier && left > 0; left--) {
        frontier = hops(terrain, from, frontier) & ~reached;
        reached |= frontier;
    }
    return reached;
}

HoleSet terrain_reach(const Terrain *terrain, Hole from) {
    HoleSet reach = walks(terrain, from);
    reach.bits[HOLES[from].class_index] |= chains(terrain, from);
    return holeset_common(reach, terrain->may_end);
}
