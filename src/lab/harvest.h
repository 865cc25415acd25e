// One round's examples, gathered by self-play on up to eight threads. They follow from the seed
// alone, however many threads there are.
#pragma once

#include "lab/selfplay.h"

enum {
    HARVEST_PLOTS = 8, // each has its own seed, and is worked by one thread
    PLOT_EXAMPLES = 2048,
    PLOT_CAPACITY = PLOT_EXAMPLES + MAX_GAME_EXAMPLES,
    HARVEST_CAPACITY = HARVEST_PLOTS * PLOT_CAPACITY,
};

// Returns how many examples there are, shuffled.
int harvest_gather(const Selfplay *selfplay, uint64_t seed, int threads,
                   Example examples[HARVEST_CAPACITY]);
