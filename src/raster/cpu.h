/* These macros say which vector instructions may be used. -DRASTER_NO_VECTORS turns all off. */
#pragma once

#include <stdbool.h>

#if !defined(RASTER_NO_VECTORS) && (defined(__SSE2__) || defined(__ARM_NEON))
#define RASTER_HAS_VECTORS 1
#endif

#if defined(RASTER_HAS_VECTORS) && defined(__x86_64__)
#define RASTER_HAS_AVX2 1

/* A function with this attribute may be called only if cpu_has_avx2 returns true. */
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2")))

static inline bool cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#endif
