// A 64-bit fingerprint of a text, for naming and caching.
#pragma once

#include "base/random.h"

// FNV-1a, started from `salt` and stirred at the end so that the low bits are good too.
static inline uint64_t hash_text(const char *text, uint64_t salt) {
    uint64_t hash = random_at(salt, 0);
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    }
    return random_at(hash, 0);
}
