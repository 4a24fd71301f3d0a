/* The edges of a small polygon, stepped row by row with no division.
 *
 * The walk goes clockwise from the top corner and notes where it crosses each row of pixel centres:
 * down the right side, then up the left. Each edge writes whole groups of rows without counting
 * them, and the next edge writes over what was too much, so short edges take no branch. */
#pragma once

#include "raster/raster.h"
#include "raster/rect.h"

#include <string.h>

enum {
    OUTLINE_WIDTH_MAX = 255,
    OUTLINE_HEIGHT_MAX = 127,
    OUTLINE_GROUP_MAX = 16, /* rows */
    OUTLINE_FRACTION_BITS = 24,
    RECIPROCAL_COUNT = (OUTLINE_HEIGHT_MAX + 1) * SUBPIXEL,
};

/* 2^31 / n, rounded. */
extern const int32_t RECIPROCALS[RECIPROCAL_COUNT];

/* Pixels from the polygon's left bound, in 8.24. The whole part is exact. */
typedef uint32_t Crossing;

typedef struct {
    Crossing crossings[RASTER_CORNER_MAX * OUTLINE_HEIGHT_MAX + OUTLINE_GROUP_MAX];
} Outline;

static inline int32_t crossing_pixel(Crossing crossing) {
    return (int32_t)(crossing >> OUTLINE_FRACTION_BITS);
}

/* More than stepping can stray, in a Crossing's last bits: the reciprocal's rounding adds up to a
 * sixteenth for each pixel of the bounds, and the slope's up to one for each row. */
static inline uint32_t outline_slack(int32_t width, int32_t height) {
    return (uint32_t)((height + 1) * (width + 17)) / 16 + 3;
}

/* An edge dy sub-pixels high crosses a row either on a pixel's centre or at least 1 / (16 dy)
 * pixels from it. While twice the slack is less than that, stepping rounds as exact sums would. */
static inline bool outline_is_exact(int32_t width, int32_t height) {
    return width <= OUTLINE_WIDTH_MAX && height <= OUTLINE_HEIGHT_MAX &&
           outline_slack(width, height) * (uint32_t)(height + 1) <= 1U << 15;
}

/* Writes `start`, `start + step`… to at least `rows` crossings, and under a group more. */
typedef void EdgeStepper(Crossing *crossings, int32_t rows, uint32_t start, uint32_t step);

/* Afterwards row r of the bounds has its right end at crossings[r] and its left end at
 * crossings[2 * height - 1 - r]. False when the polygon has a dent that gives some row more. */
ALWAYS_INLINE bool outline_trace(Outline *outline, const Point *corners, int32_t count,
                                 Extent extent, EdgeStepper *step_edge) {
    int32_t height = extent.bounds.bottom - extent.bounds.top;
    /* Adding almost half a pixel makes cutting off the fraction give the first centre past it. */
    uint32_t origin = (uint32_t)(SUBPIXEL / 2 - extent.bounds.left * SUBPIXEL) << 20;
    origin -= outline_slack(extent.bounds.right - extent.bounds.left, height);
    Crossing *next = outline->crossings;
    const Point *corner = corners + extent.top_corner;
    Point from = *corner;
    int32_t from_row = extent.bounds.top;
    for (int32_t left = count; left > 0; left--) {
        corner = corner + 1 == corners + count ? corners : corner + 1;
        Point to = *corner;
        int32_t to_row = raster_pixel_from(to.y);
        int32_t up = (to.y - from.y) >> 31; /* all ones or none */
        int32_t rows = ((to_row - from_row) ^ up) - up;
        int64_t reciprocal = RECIPROCALS[((to.y - from.y) ^ up) - up];
        /* Sub-pixels along y to the first row: 0..15 going down, and 1..16 going up. */
        int32_t lead = (((SUBPIXEL / 2 - from.y) ^ up) & (SUBPIXEL - 1)) - up;
        int32_t dx = to.x - from.x;
        uint32_t start = ((uint32_t)from.x << 20) + (uint32_t)(dx * lead * reciprocal >> 11);
        step_edge(next, rows, origin + start, (uint32_t)(dx * reciprocal >> 7));
        next += rows;
        from = to;
        from_row = to_row;
    }
    return next == outline->crossings + 2 * height;
}
