/* This module turns a small polygon into rows: it steps the outline, then cuts it to the clip. */
#pragma once

#if defined(VECTOR_SIZE) && VECTOR_SIZE == 32
#include "raster/trace_avx2.h"
#else
#include "raster/trace_scalar.h"
#endif

/* Rows are the part of a polygon within the clip. Row i, from 0, goes from left[-i] to right[i]. */
typedef struct {
    Crossing *left, *right;
    int32_t top, count;
    int32_t bounds_left, bounds_right; /* These are unclipped. Crossings count from the left one. */
} Rows;

/* NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult): the walk wrote every row */
PAINTER_INLINE void rows_clip(Rows *rows, Rect bounds, Rect clip) {
    Rect seen = rect_intersection(bounds, clip);
    if (rect_is_empty(seen)) {
        rows->count = 0;
        return;
    }
    rows->left -= seen.top - bounds.top;
    rows->right += seen.top - bounds.top;
    rows->top = seen.top;
    rows->count = seen.bottom - seen.top;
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
/* NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult) */

/* Returns false if the polygon is too large, or so concave that a row has more than one span. */
PAINTER_INLINE bool trace_polygon(const Point *corners, int32_t count, const Extent *known,
                                  const Rect *clip, Crossing crossings[CROSSING_MAX], Rows *rows) {
    Tracer tracer;
    Extent extent = tracer_start(&tracer, corners, count, known);
    Rect bounds = extent.bounds;
    int32_t height = bounds.bottom - bounds.top;
    uint32_t drift = outline_drift(corners, count, bounds);
    if (drift == 0 || tracer_walk(&tracer, count, extent, crossings,
                                  outline_origin(bounds, drift)) != crossings + 2 * height) {
        return false;
    }
    *rows = (Rows){
        crossings + 2 * height - 1, crossings, bounds.top, height, bounds.left, bounds.right};
    if (__builtin_expect(!rect_holds(*clip, bounds), false)) {
        rows_clip(rows, bounds, *clip);
    }
    return true;
}
