// Positions from the middle of plausible games, for the computer's tests.
#pragma once

#include "support/testing.h"

#include "ai/ai.h"
#include "ai/node.h"

enum { TABLE_KINDS = TEST_TABLE_COUNT * RULES_VARIANT_COUNT };

// The start of each combination of table and switches. The first tables are for two.
static inline Position start_of_kind(int kind, uint64_t seed) {
    return test_table(kind / RULES_VARIANT_COUNT, rules_variant(kind % RULES_VARIANT_COUNT),
                      &(Random){seed});
}

// Plays up to `moves` eager moves, but never the last of the game.
static inline Position played_on(Position position, int moves, Random *random) {
    for (Position next = position; moves > 0; moves--) {
        referee_play(&next, test_eager_move(&next, random), NULL);
        if (position_is_over(&next)) {
            break;
        }
        position = next;
    }
    return position;
}

static inline Position any_position(Random *random) {
    const Position start = start_of_kind(random_below(random, TABLE_KINDS), random_next(random));
    return played_on(start, random_below(random, 50 * start.players), random);
}

static inline Position duel_after(int moves, uint64_t seed) {
    return played_on(referee_start((Rules){0}, 2, 0), moves, &(Random){seed});
}

static inline void start_node(Node *node, Evaluator *evaluator, const Position *position,
                              const Kernels *kernels) {
    *evaluator = evaluator_built_in(position, kernels);
    node_start(node, evaluator, position);
    evaluator_set_stakes(evaluator, node, ATTITUDE_LOYAL);
}
