// Softmax weights in integers, so that every machine gets the same.
#pragma once

#include "base/util.h"

#include <stdint.h>

enum { EVEN_ODDS = 1 << 12 };

// EVEN_ODDS, halved for each `half_life` of `gap`, which must not be negative.
static inline int odds_behind(int gap, int half_life) {
    enum { STEPS = 256 };
    const int halvings = min_int(gap * STEPS / half_life, 16 * STEPS);
    const int part = halvings % STEPS;
    // A parabola through 2^-x at x = 0, 1/2 and 1.
    return (EVEN_ODDS - part * (2751 - part * 703 / STEPS) / STEPS) >> (halvings / STEPS);
}

// Gumbel noise. Added to scores, it makes the largest of them be each as often as odds_behind says.
static inline int odds_noise(uint64_t hash, int half_life) {
    // The middles of sixteen equal slices of the distribution, in sixteenths of a half-life.
    static const int8_t SLICES[16] = {-29, -20, -14, -10, -5, -2, 2,  6,
                                      11,  15,  20,  26,  32, 41, 53, 80};
    return SLICES[hash % COUNT_OF(SLICES)] * half_life / 16;
}
