/* Walks an outline one edge at a time, on any CPU. */
#pragma once

#include "raster/block.h"
#include "raster/outline.h"

PAINTER_INLINE void step_edge(Crossing *next, const Crossing *end, uint32_t start, uint32_t step) {
#ifdef VECTOR_SIZE
    enum { LANES = BLOCK / sizeof(Crossing), GROUP = 16 };
    static const uint32_t COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Block group = start + step * block_load(COUNTING);
#else
    enum { GROUP = 4 };
    enum { LANES = 1 };
    Crossing group = start;
#endif
    do {
#pragma GCC unroll 16
        for (int32_t i = 0; i < GROUP; i += LANES) {
            memcpy(next, &group, sizeof group);
            next += LANES;
            group += step * LANES;
        }
    } while (next < end);
}

/* `up` is all ones for an edge that runs up, and otherwise 0. `rows` has its sign. */
PAINTER_INLINE Crossing *trace_edge(Crossing *next, Point from, Point to, int32_t rows, int32_t up,
                                    uint32_t origin) {
    int64_t slope = (int64_t)(to.x - from.x) * RECIPROCALS[((to.y - from.y) ^ up) - up];
    /* Sub-pixels along y to the first row: 0..15 going down, and 1..16 going up. */
    int32_t lead = (((SUBPIXEL / 2 - from.y) ^ up) & (SUBPIXEL - 1)) - up;
    uint32_t start = origin + ((uint32_t)from.x << 20) + (uint32_t)(slope >> 11) * (uint32_t)lead;
    Crossing *end = next + ((rows ^ up) - up);
    step_edge(next, end, start, (uint32_t)(slope >> 7));
    return end;
}

/* Returns where the crossings end. */
PAINTER_INLINE Crossing *trace_edges(const Point *corners, int32_t count, Extent extent,
                                     Crossing *next, uint32_t origin) {
    const Point *first = corners + extent.top_corner;
    const Point *last = corners + count - 1;
    const Point *from = first;
    int32_t from_row = extent.bounds.top;
    do {
        const Point *to = from == last ? corners : from + 1;
        int32_t rows = raster_pixel_from(to->y) - from_row;
        from_row += rows;
        if (!BRANCHES_ARE_CHEAP) {
            next = trace_edge(next, *from, *to, rows, (to->y - from->y) >> 31, origin);
        } else if (rows > 0) {
            next = trace_edge(next, *from, *to, rows, 0, origin);
        } else if (rows < 0) {
            next = trace_edge(next, *from, *to, rows, -1, origin);
        }
        from = to;
    } while (from != first);
    return next;
}

/* The part of a polygon within the clip. Row i, from 0, runs from left[-i] to right[i]. */
typedef struct {
    Crossing *left, *right;
    int32_t top, count;
} Rows;

PAINTER_INLINE void rows_clip(Rows *rows, Rect bounds, Rect clip) {
    Rect seen = rect_intersection(bounds, clip);
    *rows = (Rows){rows->left - (seen.top - bounds.top), rows->right + (seen.top - bounds.top),
                   seen.top, rect_is_empty(seen) ? 0 : seen.bottom - seen.top};
    if (seen.left != bounds.left) {
        Crossing low = (uint32_t)(seen.left - bounds.left) << OUTLINE_FRACTION_BITS;
        for (Crossing *at = rows->left; at != rows->left - rows->count; at--) {
            *at = *at < low ? low : *at;
        }
    }
    if (seen.right != bounds.right) {
        Crossing high = (uint32_t)(seen.right - bounds.left) << OUTLINE_FRACTION_BITS;
        for (Crossing *at = rows->right; at != rows->right + rows->count; at++) {
            *at = *at > high ? high : *at;
        }
    }
}

/* False when the polygon is too large, or has a dent that gives some row more than one span. */
PAINTER_INLINE bool trace_polygon(const Point *corners, int32_t count, Extent extent,
                                  const Rect *clip, Crossing crossings[CROSSING_MAX], Rows *rows) {
    Rect bounds = extent.bounds;
    int32_t height = bounds.bottom - bounds.top;
    uint32_t origin;
    if (!outline_origin(bounds, &origin) ||
        trace_edges(corners, count, extent, crossings, origin) != crossings + 2 * height) {
        return false;
    }
    *rows = (Rows){crossings + 2 * height - 1, crossings, bounds.top, height};
    if (__builtin_expect(!rect_holds(*clip, bounds), false)) {
        rows_clip(rows, bounds, *clip);
    }
    return true;
}
