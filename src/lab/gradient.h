// Backpropagation over a whole game at once.
#pragma once

#include "lab/learner.h"

// Sums, for showing how training goes.
typedef struct {
    float value_error; // in moves
    int values;
    float policy_regret; // what playing the best guess would have cost, in moves
    int quizzes;
} Losses;

// Adds the episode to the learner's gradient, and to `losses`.
void gradient_add_episode(Learner *learner, const Episode *episode, Losses *losses);
