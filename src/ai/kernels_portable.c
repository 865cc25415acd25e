// Plain loops, which compilers turn into SSE2 or NEON.
#include "ai/kernels.h"

#include <string.h>

static void refresh(const Network *network, const Features *features, int16_t units[restrict]) {
    const int width = shape_units(network->shape);
    memset(units, 0, (size_t)width * sizeof units[0]);
    for (int f = 0; f < features->count; f++) {
        const int16_t *row = network->weights + features->active[f] * width;
        for (int i = 0; i < width; i++) {
            units[i] = (int16_t)(units[i] + row[i]);
        }
    }
}

static void update(const Perspective *perspective, const int16_t before[], Move move,
                   int16_t after[restrict]) {
    const int16_t *left = row_left(perspective, move);
    const int16_t *entered = row_entered(perspective, move);
    for (int i = 0; i < perspective->width; i++) {
        after[i] = (int16_t)(before[i] - left[i] + entered[i]);
    }
}

static int32_t output(const int16_t units[], const int16_t head[], int width) {
    uint32_t sum = 0;
    for (int i = 0; i < width; i++) {
        const int16_t unit = (int16_t)(units[i] > 0 ? units[i] : 0);
        const int16_t square = (int16_t)(((unit * unit >> (SQUARE_SHIFT - 1)) + 1) >> 1);
        sum += (uint32_t)(square * head[i]);
    }
    return (int32_t)sum;
}

static void outputs_after(const Perspective *perspective, const int16_t units[],
                          const int16_t head[], const Move moves[], int count, int32_t outputs[]) {
    for (int m = 0; m < count; m++) {
        Accumulator after;
        update(perspective, units, moves[m], after.units);
        outputs[m] = output(after.units, head, perspective->width);
    }
}

const Kernels PORTABLE_KERNELS = {refresh, update, output, outputs_after};
