// Games of a network against itself, turned into examples by TD(lambda).
//
// Self-play looks one move ahead. It shares nothing with the real search but the evaluation, so
// tuning the search never changes what the trainer produces.
#pragma once

#include "ai/node.h"
#include "lab/learner.h"

enum { MAX_SELFPLAY_MOVES = 600 };

// Plays one game under rules that the kind of network is for. Writes an example for each move and
// returns how many.
int selfplay_game(const Evaluator *evaluator, NetworkKind kind, Random *random,
                  Example examples[MAX_SELFPLAY_MOVES]);
