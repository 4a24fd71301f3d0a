/* These functions work on rectangles of pixels. A rectangle with no width or no height is empty,
 * wherever it lies. The tests combine four sign bits, to avoid four branches. */
#pragma once

#include "base/integer.h"
#include "raster/frame.h"

/* This empty rectangle starts a union: it adds nothing to rect_union, and touches nothing. */
#define RECT_NONE ((Rect){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN})

static inline bool rect_is_empty(Rect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline int32_t rect_area(Rect rect) {
    return (rect.right - rect.left) * (rect.bottom - rect.top);
}

/* Here and in rect_union, each rectangle must either have pixels or be RECT_NONE. */
static inline bool rect_touches(Rect a, Rect b) {
    return ((a.left - b.right) & (b.left - a.right) & (a.top - b.bottom) & (b.top - a.bottom)) < 0;
}

static inline Rect rect_union(Rect a, Rect b) {
    return (Rect){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                  int_max(a.bottom, b.bottom)};
}

static inline Rect rect_intersection(Rect a, Rect b) {
    return (Rect){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                  int_min(a.bottom, b.bottom)};
}

static inline bool rect_holds(Rect outer, Rect inner) {
    return ((inner.left - outer.left) | (outer.right - inner.right) | (inner.top - outer.top) |
            (outer.bottom - inner.bottom)) >= 0;
}

static inline Rect rect_moved(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

static inline Rect frame_rect(const Frame *frame) {
    return (Rect){0, 0, frame->width, frame->height};
}
