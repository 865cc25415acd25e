// The kernels on AVX2, sixteen units to an instruction.
#include "ai/kernels.h"

#include "base/cpu.h"

#if defined(__x86_64__)
#include <immintrin.h>

enum { LANES = 16, BLOCK = WIDTH_STEP / LANES, ABREAST = 4 };

CPU_AVX2 static inline __m256i load(const int16_t *units) {
    return _mm256_loadu_si256((const __m256i *)units);
}

CPU_AVX2 static inline void store(int16_t *units, __m256i value) {
    _mm256_storeu_si256((__m256i *)units, value);
}

CPU_AVX2 static inline __m256i add_weighted_squares(__m256i sum, __m256i units, __m256i weights) {
    const __m256i positive = _mm256_max_epi16(units, _mm256_setzero_si256());
    const __m256i squares = _mm256_mulhrs_epi16(positive, positive);
    return _mm256_add_epi32(sum, _mm256_madd_epi16(squares, weights));
}

CPU_AVX2 static inline __m256i shifted(__m256i units, const int16_t *left, const int16_t *entered) {
    return _mm256_add_epi16(_mm256_sub_epi16(units, load(left)), load(entered));
}

CPU_AVX2 static inline __m128i sum_of_halves(__m256i lanes) {
    return _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
}

CPU_AVX2 static inline int32_t sum_of_lanes(__m256i lanes) {
    __m128i sum = sum_of_halves(lanes);
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(sum);
}

CPU_AVX2 static void refresh(const Network *network, const Features *features, int16_t units[]) {
    for (int i = 0; i < shape_units(network->shape); i += WIDTH_STEP) {
        __m256i sums[BLOCK] = {{0}};
        for (int f = 0; f < features->count; f++) {
            const int16_t *row =
                network->weights + features->active[f] * shape_units(network->shape) + i;
            for (int b = 0; b < BLOCK; b++) {
                sums[b] = _mm256_add_epi16(sums[b], load(row + b * LANES));
            }
        }
        for (int b = 0; b < BLOCK; b++) {
            store(units + i + b * LANES, sums[b]);
        }
    }
}

CPU_AVX2 static void update(const Perspective *perspective, const int16_t before[], Move move,
                            int16_t after[]) {
    const int width = perspective->width;
    const int16_t *left = row_left(perspective, move);
    const int16_t *entered = row_entered(perspective, move);
    for (int i = 0; i < width; i += LANES) {
        store(after + i, shifted(load(before + i), left + i, entered + i));
    }
}

CPU_AVX2 static int32_t output(const int16_t units[], const int16_t head[], int width) {
    __m256i sum = _mm256_setzero_si256();
    for (int i = 0; i < width; i += LANES) {
        sum = add_weighted_squares(sum, load(units + i), load(head + i));
    }
    return sum_of_lanes(sum);
}

// Most of a search's time is spent here, waiting for loads. So several moves go side by side, and
// share those of the accumulator and the head.
CPU_AVX2 static void outputs_after(const Perspective *perspective, const int16_t units[],
                                   const int16_t head[], const Move moves[], int count,
                                   int32_t outputs[]) {
    const int width = perspective->width;
    int m = 0;
    for (; m + ABREAST <= count; m += ABREAST) {
        const int16_t *left[ABREAST];
        const int16_t *entered[ABREAST];
        __m256i sums[ABREAST];
        for (int k = 0; k < ABREAST; k++) {
            left[k] = row_left(perspective, moves[m + k]);
            entered[k] = row_entered(perspective, moves[m + k]);
            sums[k] = _mm256_setzero_si256();
        }
        for (int i = 0; i < width; i += LANES) {
            const __m256i before = load(units + i);
            const __m256i weights = load(head + i);
            for (int k = 0; k < ABREAST; k++) {
                sums[k] = add_weighted_squares(
                    sums[k], shifted(before, left[k] + i, entered[k] + i), weights);
            }
        }
        const __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]),
                                                 _mm256_hadd_epi32(sums[2], sums[3]));
        _mm_storeu_si128((__m128i *)(outputs + m), sum_of_halves(halves));
    }
    for (; m < count; m++) {
        const int16_t *left = row_left(perspective, moves[m]);
        const int16_t *entered = row_entered(perspective, moves[m]);
        __m256i sum = _mm256_setzero_si256();
        for (int i = 0; i < width; i += LANES) {
            sum = add_weighted_squares(sum, shifted(load(units + i), left + i, entered + i),
                                       load(head + i));
        }
        outputs[m] = sum_of_lanes(sum);
    }
}

const Kernels *kernels_fastest(void) {
    static const Kernels AVX2_KERNELS = {refresh, update, output, outputs_after};
    return cpu_has_avx2() ? &AVX2_KERNELS : &PORTABLE_KERNELS;
}
#else
const Kernels *kernels_fastest(void) {
    return &PORTABLE_KERNELS;
}
#endif
