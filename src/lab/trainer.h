// Trains the networks by self-play. The weights follow from the seed and the effort alone, however
// many threads there are and however often the run is stopped and resumed.
#pragma once

#include "ai/network.h"

#include <stdio.h>

typedef struct {
    const char *folder; // gets NAME.net and NAME.checkpoint
    int only;           // the NetworkKind that was asked for, or -1 for all
    uint64_t seed;
    int effort;         // in percent of the rounds that the shipped weights had
    int rounds_per_run; // stop after this many, to be resumed later; 0 for no limit
    int threads;
    FILE *progress; // may be NULL
} TrainingPlan;

// Goes on from the folder's checkpoint, if there is one.
bool trainer_run(const TrainingPlan *plan, NetworkKind kind, Error *error);
