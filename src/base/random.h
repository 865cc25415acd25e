// SplitMix64: the one source of randomness, always seeded by the caller.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

#define RANDOM_GAMMA UINT64_C(0x9E3779B97F4A7C15)

// Output number `index + 1` of the generator started at `seed`.
static inline uint64_t random_at(uint64_t seed, uint64_t index) {
    uint64_t x = seed + (index + 1) * RANDOM_GAMMA;
    x = (x ^ (x >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94D049BB133111EB);
    return x ^ (x >> 31);
}

static inline uint64_t random_next(Random *random) {
    const uint64_t x = random_at(random->state, 0);
    random->state += RANDOM_GAMMA;
    return x;
}

// From 0 to `bound - 1`.
static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

// From 0 up to, but not including, 1.
static inline float random_unit(Random *random) {
    return (float)(random_next(random) >> 40) * 0x1p-24F;
}
