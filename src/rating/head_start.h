// What a head start is worth between two players, on the scale of the strengths.
#pragma once

#include "game/seat.h"

// How many more turns the first needs to finish than the second. Negative if the first is stronger.
double head_start_turns_behind(Rules rules, double rating, double other);
// Who plays as well without a head start as that strength does with one. Negative `turns` are the
// opponent's. The result may lie beyond the ends of the scale.
double head_start_strength(Rules rules, double strength, int turns);

typedef struct {
    Player player; // the weaker
    int turns;     // at most MAX_HEAD_START
    bool enough;
} HeadStartProposal;

// The head start that makes a game even. The ratings are in turn order.
HeadStartProposal head_start_propose(Rules rules, const double ratings[2]);
