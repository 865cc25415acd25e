// Measures each strength against a lower one, and finds the handicaps that space the rungs evenly.
#pragma once

#include "ai/ladder.h"
#include "lab/tournament.h"

typedef struct {
    Tournament match; // for every pair, which takes the place of its players
    int from, to;     // the strengths to measure
    int gap;          // between one and the next, which is its opponent
} LadderPlan;

// Prints a line for each match. After all of 2 to 29 with a gap of one, it prints a refitted table.
bool ladder_measure(const LadderPlan *plan, FILE *out, Error *error);

// `heights` says how good each of `rungs` is, on any scale; both are indexed by strength. The ends
// and the levels stay as they are, and the rungs between them are spaced evenly.
void ladder_refit(const Handicap rungs[MAX_STRENGTH], const double heights[MAX_STRENGTH],
                  Handicap fitted[MAX_STRENGTH]);
