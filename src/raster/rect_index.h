/* A RectIndex finds, in four look-ups, which of a few rectangles lie near another rectangle. */
#pragma once

#include "raster/rect.h"

enum { RECT_INDEX_MAX = 32, RECT_INDEX_BANDS = 64 };
_Static_assert(RECT_INDEX_MAX <= 32, "a RectSet has a bit for each rectangle");

/* Bit n stands for rectangle n. */
typedef uint32_t RectSet;

/* Each axis is cut into bands of equal width. */
typedef struct {
    int32_t start, shift;
    RectSet begun_by[RECT_INDEX_BANDS];    /* These begin in this band or before it. */
    RectSet ending_from[RECT_INDEX_BANDS]; /* These end in this band or after it. */
} RectAxis;

typedef struct {
    RectAxis x, y;
} RectIndex;

/* Builds the index. No rectangle may be empty, and all must lie in `area`. */
void rect_index_build(RectIndex *index, const Rect *rects, int32_t count, Rect area);

static inline int32_t rect_axis_band(const RectAxis *axis, int32_t pixel) {
    return int_clamp((pixel - axis->start) >> axis->shift, 0, RECT_INDEX_BANDS - 1);
}

static inline RectSet rect_axis_near(const RectAxis *axis, int32_t from, int32_t to) {
    return axis->ending_from[rect_axis_band(axis, from)] &
           axis->begun_by[rect_axis_band(axis, to - 1)];
}

/* Returns all the rectangles that touch `rect`, and perhaps some that nearly do. */
static inline RectSet rect_index_near(const RectIndex *index, Rect rect) {
    return rect_axis_near(&index->x, rect.left, rect.right) &
           rect_axis_near(&index->y, rect.top, rect.bottom);
}

static inline int32_t rect_set_take(RectSet *set) {
    int32_t first = __builtin_ctz(*set);
    *set &= *set - 1;
    return first;
}
