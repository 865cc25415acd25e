// The network's inner loops. Each set of kernels gives exactly the same numbers: all arithmetic is
// in integers, and wraps round as the vector instructions do.
#pragma once

#include "ai/network.h"

// The sum of the rows of a position's features, as seen from one seat.
typedef struct {
    _Alignas(32) int16_t units[MAX_UNITS];
} Accumulator;

// What one player's moves do to some units of one seat's accumulator: the row of the hole that is
// left is taken away, and the row of the hole that is entered is added.
typedef struct {
    const int16_t *leaving, *entering;
    const Hole *oriented; // each hole's number from that seat
    int stride;           // from one hole's row to the next
    int width;
} Perspective;

typedef struct {
    void (*refresh)(const Network *network, const Features *features, int16_t units[]);
    void (*update)(const Perspective *perspective, const int16_t before[], Move move,
                   int16_t after[]);
    int32_t (*output)(const int16_t units[], const int16_t head[], int width);
    // The output after each of the moves, without storing the units in between.
    void (*outputs_after)(const Perspective *perspective, const int16_t units[],
                          const int16_t head[], const Move moves[], int count, int32_t outputs[]);
} Kernels;

extern const Kernels PORTABLE_KERNELS;
// AVX2 where the processor has it, and the portable kernels elsewhere.
const Kernels *kernels_fastest(void);

static inline const int16_t *row_left(const Perspective *perspective, Move move) {
    return perspective->leaving + (ptrdiff_t)perspective->oriented[move.from] * perspective->stride;
}

static inline const int16_t *row_entered(const Perspective *perspective, Move move) {
    return perspective->entering + (ptrdiff_t)perspective->oriented[move.to] * perspective->stride;
}
