// The network's inner loops. Each set of kernels gives exactly the same numbers: all arithmetic is
// in integers, and wraps round as the vector instructions do.
#pragma once

#include "ai/network.h"

// One player's view of a position: the sum of the rows of its features.
typedef struct {
    _Alignas(32) int16_t units[MAX_WIDTH];
} Accumulator;

// How one player's moves change one view.
typedef struct {
    const int16_t *rows; // of the view's own marbles or of the foreign ones
    const Hole *seen;    // each hole's number from the view's seat
    int width;
} Lens;

typedef struct {
    void (*refresh)(const Network *network, const Features *features, Accumulator *view);
    void (*update)(const Lens *lens, const Accumulator *before, Move move, Accumulator *after);
    int32_t (*output)(const Accumulator *view, const int16_t *head, int width);
    // The output after each of the moves, without storing the accumulators in between.
    void (*outputs_after)(const Lens *lens, const Accumulator *view, const int16_t *head,
                          const Move moves[], int count, int32_t outputs[]);
} Kernels;

extern const Kernels PORTABLE_KERNELS;
// AVX2 where the processor has it, and the portable kernels elsewhere.
const Kernels *kernels_fastest(void);

static inline const int16_t *lens_row(const Lens *lens, Hole hole) {
    return lens->rows + (ptrdiff_t)lens->seen[hole] * lens->width;
}
