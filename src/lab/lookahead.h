// The look-ahead of self-play. It shares only node.h and policy.h with the real search, so tuning
// anything else there does not change what the trainer produces.
#pragma once

#include "ai/node.h"

typedef struct {
    ScoredMove scored;
    int value; // what looking further makes of its score
} Foresight;

enum { LOOKAHEAD_PLY = 32 };

typedef struct {
    // A ply uses up LOOKAHEAD_PLY of it, and a move that scores worse than the best uses up that
    // much more. 0 is static evaluation; more is for one or two players without dice.
    int depth;
    bool values_every_move; // and not only the policy's favourites
} Lookahead;

// The mover's best move, of those that lose at most `most_lost` steps.
Foresight lookahead_best(const Node *node, int most_lost, Lookahead lookahead);
