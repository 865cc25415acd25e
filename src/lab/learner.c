#include "lab/learner.h"

#include "ai/features.h"
#include "base/cpu.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float MEAN_DECAY = 0.9F;
static const float VARIANCE_DECAY = 0.998F;
static const float WEIGHT_DECAY = 0.01F;
// A marble is in the way whoever owns it, so each rival's plane also learns from this share of
// what all of them have seen.
static const float RIVALS_SHARE = 0.3F;

size_t learner_state_count(const Learner *learner) {
    return 3 * (size_t)learner->at.end;
}

// Gives each unit of `row` and its twin in `mirrored`, which may be the same row, their mean.
static inline void tie_rows(float *row, float *mirrored, int width) {
    for (int unit = 0; unit < width; unit += 2) {
        const float even = (row[unit] + mirrored[unit + 1]) / 2;
        const float odd = (row[unit + 1] + mirrored[unit]) / 2;
        row[unit] = mirrored[unit + 1] = even;
        row[unit + 1] = mirrored[unit] = odd;
    }
}

static inline void make_symmetric(const Learner *learner, float numbers[]) {
    const NetworkShape shape = learner->shape;
    const int units = shape_units(shape);
    for (int feature = 0; feature < FEATURE_MARBLES + shape.planes * HOLE_COUNT; feature++) {
        const int mirrored = features_mirrored(feature, shape.planes);
        if (mirrored >= feature) {
            tie_rows(numbers + feature * units, numbers + mirrored * units, units);
        }
    }
    for (int row = 0; row < 2 * HOLE_COUNT; row++) {
        const int mirrored = row - row % HOLE_COUNT + MIRROR_IMAGE[row % HOLE_COUNT];
        float *rows = numbers + learner->at.leaving;
        if (mirrored >= row) {
            tie_rows(rows + row * shape.policy_width, rows + mirrored * shape.policy_width,
                     shape.policy_width);
        }
    }
    // At a table the turn would pass the other way round in the mirror, so the heads differ.
    if (shape.planes <= 2) {
        float *heads = numbers + learner->at.value_heads;
        tie_rows(heads, heads, learner->at.end - learner->at.value_heads);
    }
}

// Adds `share` of the sum of the rivals' planes to `kept` times each of them.
static inline void share_among_rivals(const Learner *learner, float numbers[], float kept,
                                      float share) {
    const int size = HOLE_COUNT * shape_units(learner->shape);
    float *rivals = numbers + FEATURE_MARBLES * shape_units(learner->shape) + size;
    for (int first = 0; first < size && learner->shape.planes == POINT_COUNT; first += WIDTH_STEP) {
        float sums[WIDTH_STEP] = {0};
        for (int plane = 0; plane < POINT_COUNT - 1; plane++) {
            for (int i = 0; i < WIDTH_STEP; i++) {
                sums[i] += rivals[plane * size + first + i];
            }
        }
        for (int plane = 0; plane < POINT_COUNT - 1; plane++) {
            for (int i = 0; i < WIDTH_STEP; i++) {
                float *number = &rivals[plane * size + first + i];
                *number = kept * *number + share * sums[i];
            }
        }
    }
}

void learner_init(Learner *learner, NetworkShape shape, Random *random) {
    *learner = (Learner){.shape = shape, .at = network_offsets(shape)};
    const int count = learner->at.end;
    const int units = shape_units(shape);
    learner->memory = aligned_zeroed(4 * (size_t)count * sizeof(float));
    learner->weights = learner->memory.start;
    learner->mean = learner->weights + count;
    learner->variance = learner->mean + count;
    learner->gradient = learner->variance + count;
    for (int i = 0; i < count; i++) {
        // The units start out alive, the rules making no difference, and all heads alike.
        const float noise = 0.15F * (random_unit(random) - 0.5F);
        const bool later_head =
            i >= learner->at.value_heads + shape.value_width && i < learner->at.policy_head;
        learner->weights[i] = i < units                     ? 0.1F
                              : i < FEATURE_MARBLES * units ? 0
                              : later_head ? learner->weights[i - shape.value_width]
                                           : noise;
        learner->variance[i] = 1;
    }
    share_among_rivals(learner, learner->weights, 0, 0.3F);
    make_symmetric(learner, learner->weights);
}

void learner_free(Learner *learner) {
    free(learner->memory.block);
}

// Adam, with decoupled weight decay.
static inline void step(Learner *learner, float rate) {
    // Keeps the moments of unused weights from sinking into slow, denormal numbers.
    const float floor = 1e-12F;
    float *restrict weights = learner->weights;
    float *restrict mean = learner->mean;
    float *restrict variance = learner->variance;
    share_among_rivals(learner, learner->gradient, 1, RIVALS_SHARE);
    make_symmetric(learner, learner->gradient);
    float *restrict gradient = learner->gradient;
    const int count = learner->at.end;
    for (int i = 0; i < count; i++) {
        const float slope = gradient[i] + floor;
        mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * slope;
        variance[i] = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * slope * slope;
        weights[i] -= rate * (mean[i] / sqrtf(variance[i] + 1e-4F) + WEIGHT_DECAY * weights[i]);
        gradient[i] = 0;
    }
}

CPU_AVX2 static void step_with_avx2(Learner *learner, float rate) {
    step(learner, rate);
}

void learner_step(Learner *learner, float rate) {
    (cpu_has_avx2() ? step_with_avx2 : step)(learner, rate);
}

static void quantise(const float numbers[restrict], int count, float one,
                     int16_t weights[restrict]) {
    for (int i = 0; i < count; i++) {
        const float scaled = numbers[i] * one;
        const int rounded = (int)(scaled + copysignf(0.5F, scaled));
        weights[i] = (int16_t)clamp_int(rounded, -INT16_MAX, INT16_MAX);
    }
}

void learner_export(const Learner *learner, void *bytes) {
    const NetworkHeader header = network_header(learner->shape);
    memcpy(bytes, &header, sizeof header);
    int16_t *weights = (int16_t *)bytes + sizeof header / sizeof(int16_t);
    const int heads = learner->at.value_heads;
    quantise(learner->weights, heads, UNIT_ONE, weights);
    quantise(learner->weights + heads, learner->at.end - heads, HEAD_ONE, weights + heads);
}

void learner_overwrite_value(const Learner *learner, const Network *source, void *bytes) {
    assert(memcmp(&learner->shape, &source->shape, sizeof learner->shape) == 0);
    int16_t *weights = (int16_t *)bytes + sizeof(NetworkHeader) / sizeof(int16_t);
    const size_t row_size = (size_t)learner->shape.value_width * sizeof(int16_t);
    for (int row = 0; row < learner->at.leaving; row += shape_units(learner->shape)) {
        memcpy(weights + row, source->weights + row, row_size);
    }
    const int heads = learner->at.value_heads;
    memcpy(weights + heads, source->weights + heads, HEAD_COUNT * row_size);
}
