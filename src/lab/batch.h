// One round's games of self-play, on up to eight threads. They follow from the seed alone, however
// many threads there are.
#pragma once

#include "lab/selfplay.h"

enum { BATCH_EPISODES = 64 };

void batch_generate(const Selfplay *selfplay, uint64_t seed, int threads,
                    Episode episodes[BATCH_EPISODES]);
