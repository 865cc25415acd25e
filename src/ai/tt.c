#include "ai/tt.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

// An entry from its lowest bit up: from 7, to 7, value 16, depth 8, bound 2, and 24 of the key.
enum { TO_SHIFT = 7, VALUE_SHIFT = 14, DEPTH_SHIFT = 30, BOUND_SHIFT = 38, KEY_SHIFT = 40 };
_Static_assert(HOLE_COUNT <= 1 << TO_SHIFT, "an entry has seven bits for a hole");

bool tt_init(TranspositionTable *tt, int mib) {
    size_t capacity = 1 << 10;
    while (2 * capacity * sizeof(uint64_t) <= (size_t)max_int(mib, 0) << 20) {
        capacity *= 2;
    }
    const AlignedMemory memory = aligned_try_zeroed(capacity * sizeof(uint64_t));
    *tt = (TranspositionTable){
        .entries = memory.start, .capacity = capacity, .size = 1, .memory = memory};
    return memory.block != NULL;
}

void tt_free(TranspositionTable *tt) {
    free(tt->memory.block);
}

static void clear_first(TranspositionTable *tt, size_t count) {
    memset(tt->memory.start, 0, count * sizeof(uint64_t));
}

void tt_clear(TranspositionTable *tt) {
    clear_first(tt, tt->touched);
    tt->touched = 0;
}

static size_t entries_wanted(const SearchLimits *limits) {
    enum { NODES_PER_ENTRY = 2, ENTRIES_PER_MILLISECOND = 2048, ENTRIES_FOR_A_DEPTH = 1 << 17 };
    if (limits->milliseconds) {
        return (size_t)limits->milliseconds * ENTRIES_PER_MILLISECOND *
               (size_t)max_int(limits->threads, 1);
    }
    if (limits->nodes) {
        return limits->nodes / NODES_PER_ENTRY;
    }
    return limits->depth ? ENTRIES_FOR_A_DEPTH : SIZE_MAX;
}

void tt_prepare(TranspositionTable *tt, const SearchLimits *limits) {
    const size_t wanted = entries_wanted(limits);
    for (tt->size = 1 << 8; tt->size < wanted && tt->size < tt->capacity;) {
        tt->size *= 2;
    }
    if (!limits->milliseconds && (limits->nodes || limits->depth)) {
        clear_first(tt, tt->size < tt->touched ? tt->size : tt->touched);
    }
    tt->touched = tt->size > tt->touched ? tt->size : tt->touched;
}

TTEntry tt_probe(const TranspositionTable *tt, uint64_t key) {
    const uint64_t word =
        atomic_load_explicit(&tt->entries[key & (tt->size - 1)], memory_order_relaxed);
    const Bound bound = (Bound)(word >> BOUND_SHIFT & 3);
    if (word >> KEY_SHIFT != key >> KEY_SHIFT || bound == BOUND_NONE) {
        return (TTEntry){.move = NO_MOVE, .bound = BOUND_NONE};
    }
    return (TTEntry){.move = {word & 127, word >> TO_SHIFT & 127},
                     .value = (int16_t)(word >> VALUE_SHIFT),
                     .depth = (uint8_t)(word >> DEPTH_SHIFT),
                     .bound = bound};
}

void tt_store(TranspositionTable *tt, uint64_t key, TTEntry entry) {
    const uint64_t word = entry.move.from | (uint64_t)entry.move.to << TO_SHIFT |
                          (uint64_t)(uint16_t)entry.value << VALUE_SHIFT |
                          (uint64_t)entry.depth << DEPTH_SHIFT |
                          (uint64_t)entry.bound << BOUND_SHIFT | key >> KEY_SHIFT << KEY_SHIFT;
    atomic_store_explicit(&tt->entries[key & (tt->size - 1)], word, memory_order_relaxed);
}
