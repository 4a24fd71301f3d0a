/* This module steps the edges of a small polygon row by row, with no division.
 *
 * The walk goes clockwise from the top corner and records where it crosses each row of pixel
 * centres: down the right side, then up the left. Each edge writes whole groups of rows without
 * counting them, and the next edge overwrites the excess, so short edges take no branch. */
#pragma once

#include "raster/block.h"
#include "raster/rect.h"

enum {
    OUTLINE_WIDTH_MAX = 255,
    OUTLINE_HEIGHT_MAX = 127,
    OUTLINE_FRACTION_BITS = 24,
    RECIPROCAL_COUNT = (OUTLINE_HEIGHT_MAX + 1) * SUBPIXEL,
    /* This is enough for any concave polygon, and for the excess of the last group. */
    CROSSING_MAX = (RASTER_CORNER_MAX + 2) * OUTLINE_HEIGHT_MAX,
};

/* Entry n is 2^31 / n, rounded. The spare entry lets the last one be read as 64 bits. */
extern const int32_t RECIPROCALS[RECIPROCAL_COUNT + 1];

/* A Crossing counts pixels from the polygon's left bound, in 8.24. The whole part is exact. Row r
 * of the bounds ends at crossings[r] on the right and crossings[2 * height - 1 - r] on the left. */
typedef uint32_t Crossing;

static inline int32_t crossing_pixel(const Crossing *crossing) {
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.UndefReturn): it cannot follow the walk */
    return ((const uint8_t *)crossing)[__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0 : 3];
}

uint32_t outline_drift_of_large(const Point *corners, int32_t count);

/* Returns a bound on the drift (the rounding error of stepping) along an edge of this size, in a
 * Crossing's lowest bits. The reciprocal's rounding adds up to a sixteenth for each pixel of the
 * edge's box, the slope's adds up to one a row, and the start's adds up to 16. */
static inline uint32_t edge_drift(int32_t width, int32_t height) {
    return (uint32_t)((height + 1) * (width + 17)) / 16 + 18;
}

/* An edge dy subpixels high crosses a row either on a pixel's centre or at least 1 / (16 dy) pixels
 * from it. While twice the drift is less than that, stepping rounds as exact sums would. */
static inline bool drift_is_harmless(uint32_t drift, int32_t height) {
    return drift * (uint32_t)(height + 1) <= 1U << 15;
}

/* Returns the most that any edge may drift, or 0 if that could change a pixel. */
ALWAYS_INLINE uint32_t outline_drift(const Point *corners, int32_t count, Rect bounds) {
    enum { SMALL = 63 }; /* Nearly all polygons are this small. */
    int32_t width = bounds.right - bounds.left;
    int32_t height = bounds.bottom - bounds.top;
    if (BRANCHES_ARE_CHEAP && (width | height) <= SMALL) {
        return edge_drift(SMALL, SMALL);
    }
    if (width > OUTLINE_WIDTH_MAX || height > OUTLINE_HEIGHT_MAX) {
        return 0;
    }
    uint32_t drift = edge_drift(width, height);
    return __builtin_expect(drift_is_harmless(drift, height), true)
               ? drift
               : outline_drift_of_large(corners, count);
}

/* Returns the offset to add to a corner's x. The offset includes half a pixel less the drift, so
 * cutting off the fraction gives the first pixel centre at or past the edge. */
static inline uint32_t outline_origin(Rect bounds, uint32_t drift) {
    return (1U << (OUTLINE_FRACTION_BITS - 1)) - drift -
           ((uint32_t)bounds.left << OUTLINE_FRACTION_BITS);
}

#ifdef VECTOR_SIZE
typedef Block Crossings;
enum { GROUP_ROWS = 16 };
#else
typedef Crossing Crossings;
enum { GROUP_ROWS = BRANCHES_ARE_CHEAP ? 4 : 8 };
#endif

/* Writes `start`, `start + step` and so on from `next` to `end`, and up to one group more. */
PAINTER_INLINE void outline_step(Crossing *next, const Crossing *end, Crossings start,
                                 Crossings step) {
    enum { LANES = sizeof(Crossings) / 4 };
    static const uint32_t COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Crossings counting;
    memcpy(&counting, COUNTING, sizeof counting);
    start += step * counting;
    do {
#pragma GCC unroll 8
        for (int32_t i = 0; i < GROUP_ROWS; i += LANES) {
            memcpy(next, &start, sizeof start);
            next += LANES;
            start += step * LANES;
#if defined(__i386__) && !defined(VECTOR_SIZE)
            __asm__(
                ""
                : "+r"(start)); /* This stops clang from keeping multiples of `step` in memory. */
#endif
        }
    } while (next < end);
}
