// Memory that starts on a cache line, for vector loops and hash tables.
#pragma once

#include "base/memory.h"

#include <stdint.h>

enum { CACHE_LINE = 64 };

typedef struct {
    void *start;
    void *block; // what to free
} AlignedMemory;

// Unlike aligned_alloc and memset, this leaves pages untouched until they are used.
static inline AlignedMemory aligned_zeroed(size_t size) {
    char *block = memory_zeroed(size + CACHE_LINE, 1);
    return (AlignedMemory){block + (CACHE_LINE - (uintptr_t)block % CACHE_LINE), block};
}
