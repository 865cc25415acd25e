// Checks the head starts that "Make it even" proposes, with the computer's strengths for people.
#pragma once

#include "lab/ladder_fit.h"

// Prints a line for each pair of the plan: the proposal, the weaker's score with it, and the head
// start at which the score crosses a half.
bool evenness_measure(const LadderPlan *plan, FILE *out, Error *error);
