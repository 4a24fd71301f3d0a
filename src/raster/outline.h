/* The edges of a small polygon, stepped row by row with no division.
 *
 * The walk goes clockwise from the top corner and notes where it crosses each row of pixel centres:
 * down the right side, then up the left. Each edge writes whole groups of rows without counting
 * them, and the next edge writes over what was too much, so short edges take no branch. */
#pragma once

#include "raster/raster.h"
#include "raster/rect.h"

enum {
    OUTLINE_WIDTH_MAX = 255,
    OUTLINE_HEIGHT_MAX = 127,
    OUTLINE_FRACTION_BITS = 24,
    RECIPROCAL_COUNT = (OUTLINE_HEIGHT_MAX + 1) * SUBPIXEL,
    /* Enough for any dents, and for the last group. */
    CROSSING_MAX = (RASTER_CORNER_MAX + 2) * OUTLINE_HEIGHT_MAX,
};

/* 2^31 / n, rounded. */
extern const int32_t RECIPROCALS[RECIPROCAL_COUNT];

/* Pixels from the polygon's left bound, in 8.24. The whole part is exact. Row r of the bounds has
 * its right end at crossings[r] and its left end at crossings[2 * height - 1 - r]. */
typedef uint32_t Crossing;

/* The byte that holds the whole part. */
static inline const uint8_t *crossing_pixel(const Crossing *crossing) {
    return (const uint8_t *)crossing + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0 : 3);
}

/* More than stepping can stray, in a Crossing's last bits: the reciprocal's rounding adds up to a
 * sixteenth for each pixel of the bounds, the slope's up to one a row, and the start's up to 16. */
static inline uint32_t outline_stray(int32_t width, int32_t height) {
    return (uint32_t)((height + 1) * (width + 17)) / 16 + 18;
}

/* What to add to a corner's x, in a Crossing's units. False when the polygon is too large.
 *
 * An edge dy sub-pixels high crosses a row either on a pixel's centre or at least 1 / (16 dy)
 * pixels from it. While twice the stray is less than that, adding half a pixel less the stray and
 * cutting off the fraction gives the first centre at or past the edge, as exact sums would. */
ALWAYS_INLINE bool outline_origin(Rect bounds, uint32_t *origin) {
    enum { SMALL = 63 }; /* nearly all polygons are, and one stray serves them */
    int32_t width = bounds.right - bounds.left;
    int32_t height = bounds.bottom - bounds.top;
    uint32_t stray = outline_stray(SMALL, SMALL);
    if (__builtin_expect((width | height) > SMALL, false)) {
        stray = outline_stray(width, height);
        if (width > OUTLINE_WIDTH_MAX || height > OUTLINE_HEIGHT_MAX ||
            stray * (uint32_t)(height + 1) > 1U << 15) {
            return false;
        }
    }
    *origin = (1U << 23) - stray - ((uint32_t)bounds.left << OUTLINE_FRACTION_BITS);
    return true;
}
