// Choosing wider vector instructions at run time, in a program built for any processor.
#pragma once

#include <stdbool.h>

// CPU_AVX2 compiles a function, with all that it calls in its own file, for processors on which
// cpu_has_avx2() is true.
#if defined(__x86_64__)
#define CPU_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))

static inline bool cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define CPU_AVX2

static inline bool cpu_has_avx2(void) {
    return false;
}
#endif
