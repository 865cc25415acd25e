// Iterative deepening towards a perimeter: the positions within a few moves of the goal, found by
// playing backwards from it. The two searches meet in the middle, so each needs half the depth.
#include "ai/solver.h"

#include "base/random.h"

#include <stdlib.h>

enum {
    WIDEST_PERIMETER = 6, // some 400,000 positions of ten marbles
    MOST_SLOT_BITS = 20,
    DISTANCE_MASK = 7, // the low bits of a slot; the rest are of the position's hash
};

// The moves that it counts ignore goal lock and `pass`, so that each can be made both ways. A
// position therefore needs at least as many as it says.
typedef struct {
    int radius; // every position within this many moves is in
    uint64_t *slots;
    size_t slot_mask, count;
    HoleSet holes; // in which any of them has a marble
    HoleSet *queue;
    int queue_start, queue_end, queue_capacity; // of the outermost positions
} Perimeter;

typedef struct {
    Position position;
    NodeCounter *counter;
    uint64_t keys[HOLE_COUNT];
    Perimeter perimeter;
    Move *moves;        // the line being tried
    uint64_t *failures; // hashes of a position and a number of moves that did not suffice for it
    size_t failure_mask;
} ExactSearch;

static uint64_t hash_of(const ExactSearch *search, HoleSet marbles) {
    uint64_t hash = 0;
    FOR_EACH_HOLE (hole, marbles) {
        hash ^= search->keys[hole];
    }
    return hash;
}

static uint64_t hash_after(const ExactSearch *search, uint64_t hash, Move move) {
    return hash ^ search->keys[move.from] ^ search->keys[move.to];
}

// The position's slot, or the empty one in which it belongs.
static uint64_t *slot_of(const Perimeter *perimeter, uint64_t hash) {
    size_t index = (size_t)(hash >> 32) & perimeter->slot_mask;
    while (perimeter->slots[index] && (perimeter->slots[index] ^ hash) > DISTANCE_MASK) {
        index = (index + 1) & perimeter->slot_mask;
    }
    return &perimeter->slots[index];
}

static bool is_within(const Perimeter *perimeter, uint64_t hash, int moves) {
    const uint64_t slot = *slot_of(perimeter, hash);
    return slot && (int)(slot & DISTANCE_MASK) <= moves;
}

static void add_to_perimeter(Perimeter *perimeter, uint64_t hash, HoleSet marbles, int distance) {
    uint64_t *slot = slot_of(perimeter, hash);
    if (*slot) {
        return;
    }
    *slot = hash | (uint64_t)distance;
    perimeter->count++;
    perimeter->holes = holeset_union(perimeter->holes, marbles);
    if (distance < WIDEST_PERIMETER) {
        perimeter->queue = memory_reserve(perimeter->queue, &perimeter->queue_capacity,
                                          perimeter->queue_end + 1, sizeof marbles);
        perimeter->queue[perimeter->queue_end++] = marbles;
    }
}

// Adds the positions one move further out, unless the table or the budget runs out.
static void widen_perimeter(ExactSearch *search) {
    Perimeter *perimeter = &search->perimeter;
    Position position = search->position;
    position.rules = (Rules){.long_hops = position.rules.long_hops};
    const HoleSet others = holeset_minus(position.occupied, position.marbles[position.mover]);
    for (const int end = perimeter->queue_end; perimeter->queue_start < end;) {
        if (search->counter->stopped ||
            perimeter->count + MAX_MOVES > perimeter->slot_mask / 4 * 3) {
            return;
        }
        const HoleSet marbles = perimeter->queue[perimeter->queue_start++];
        position.marbles[position.mover] = marbles;
        position.occupied = holeset_union(others, marbles);
        MoveList list;
        movegen_list(&position, &list);
        const uint64_t hash = hash_of(search, marbles);
        for (int i = 0; i < list.count; i++) {
            add_to_perimeter(perimeter, hash_after(search, hash, list.moves[i]),
                             solver_shifted(marbles, list.moves[i]), perimeter->radius + 1);
        }
        counter_add(search->counter, EXPANSION_NODES / 2 + list.count / 4);
    }
    perimeter->radius++;
}

static bool finishes_within(ExactSearch *search, uint64_t hash, int played, int left);

// How many more marbles lie outside the holes after the move.
static int strays_added(HoleSet holes, Move move) {
    return holeset_has(holes, move.from) - holeset_has(holes, move.to);
}

// Each marble outside the goal needs a move of its own; and one that is further out than any of
// the perimeter's needs it before the perimeter is reached.
static bool any_finishes(ExactSearch *search, const MoveList *list, uint64_t hash, int played,
                         int left) {
    const Perimeter *perimeter = &search->perimeter;
    const Position *position = &search->position;
    const HoleSet marbles = position->marbles[position->mover];
    const HoleSet goal = position_goal_holes(position, position->mover);
    const int outside = holeset_count(holeset_minus(marbles, goal));
    const int beyond = holeset_count(holeset_minus(marbles, perimeter->holes));
    const int approach = max_int(left - 1 - perimeter->radius, 0);
    counter_add(search->counter, EXPANSION_NODES / 2 + list->count / 8);
    for (int i = 0; i < list->count && !search->counter->stopped; i++) {
        const Move move = list->moves[i];
        const uint64_t next = hash_after(search, hash, move);
        if (outside + strays_added(goal, move) >= left ||
            beyond + strays_added(perimeter->holes, move) > approach ||
            (approach == 0 && !is_within(perimeter, next, left - 1))) {
            continue;
        }
        search->moves[played] = move;
        solver_shift(&search->position, move);
        const bool finishes = finishes_within(search, next, played + 1, left - 1);
        solver_shift(&search->position, (Move){move.to, move.from});
        if (finishes) {
            return true;
        }
    }
    return false;
}

// Shorter routes have been ruled out, so one that finishes takes all the moves.
static bool finishes_within(ExactSearch *search, uint64_t hash, int played, int left) {
    if (left == 0) {
        return true;
    }
    const uint64_t attempt = hash + (uint64_t)left * RANDOM_GAMMA;
    uint64_t *failure = &search->failures[(attempt >> 32) & search->failure_mask];
    if (*failure == attempt) {
        return false;
    }
    *failure = attempt; // a success ends the whole search
    MoveList list;
    movegen_list(&search->position, &list);
    return any_finishes(search, &list, hash, played, left);
}

static int radius_for(int length) {
    return min_int((length + 1) / 2, WIDEST_PERIMETER);
}

int exact_solve(const Position *position, const MoveList *first_moves, int longest,
                NodeCounter *counter, Route *route) {
    int needed = position->layout->army - position_marbles_in_goal(position, position->mover);
    route->start = *position;
    route->length = 0;
    if (needed > longest) {
        return needed;
    }
    const size_t slots = (size_t)1 << clamp_int(3 * radius_for(longest) + 3, 12, MOST_SLOT_BITS);
    ExactSearch search = {
        .position = *position,
        .counter = counter,
        .perimeter = {.slots = memory_zeroed(slots, sizeof(uint64_t)), .slot_mask = slots - 1},
        .moves = route->moves,
        .failures = memory_zeroed(slots / 4, sizeof(uint64_t)),
        .failure_mask = slots / 4 - 1};
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        search.keys[hole] = random_at(0, hole) & ~(uint64_t)DISTANCE_MASK;
    }
    const HoleSet goal = position_goal_holes(position, position->mover);
    add_to_perimeter(&search.perimeter, hash_of(&search, goal), goal, 0);
    const uint64_t hash = hash_of(&search, position->marbles[position->mover]);
    while (needed <= longest && route->length == 0 && !counter->stopped) {
        for (int radius = search.perimeter.radius; radius < radius_for(needed); radius++) {
            widen_perimeter(&search);
        }
        if (any_finishes(&search, first_moves, hash, 0, needed)) {
            route->length = needed;
        } else if (!counter->stopped) {
            needed++;
        }
    }
    free(search.perimeter.slots);
    free(search.perimeter.queue);
    free(search.failures);
    return needed;
}
