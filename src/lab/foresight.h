// The look-ahead of self-play. It shares only node.h with the real search, so tuning anything else
// there does not change what the trainer produces.
#pragma once

#include "ai/ai.h"
#include "ai/node.h"

// The mover's best move, with the merit that it turns out to have. A ply uses up REACH_PER_PLY of
// the `reach`, and a move that looks worse than the best uses up that much more. A reach of 0 is a
// glance; a longer one is for two players without dice.
enum { REACH_PER_PLY = 32 };
RankedMove foresight_best(const Node *node, int reach);
