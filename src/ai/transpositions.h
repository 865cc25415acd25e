// The transposition table. An entry is one atomic word, so threads share it without locks.
#pragma once

#include "ai/ai.h"
#include "base/aligned.h"

typedef enum { BOUND_NONE, BOUND_LOWER, BOUND_UPPER, BOUND_EXACT } Bound;

typedef struct {
    Move move;
    int value;
    int depth; // 0 to 255
    Bound bound;
} Finding;

typedef struct {
    _Atomic uint64_t *entries;
    size_t capacity;
    size_t size;    // in use by this search: a power of two
    size_t touched; // entries beyond these are still zero
    AlignedMemory memory;
} Transpositions;

void transpositions_init(Transpositions *table, int mib);
void transpositions_free(Transpositions *table);
void transpositions_clear(Transpositions *table);
// Uses no more of the table than the search can fill, so that a short one stays in the cache. A
// search that must be reproducible starts with nothing remembered.
void transpositions_prepare(Transpositions *table, const SearchLimits *limits);

// The bound is BOUND_NONE if nothing is known.
Finding transpositions_find(const Transpositions *table, uint64_t key);
void transpositions_store(Transpositions *table, uint64_t key, Finding finding);
