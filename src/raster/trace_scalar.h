/* This tracer walks an outline one edge at a time, on any CPU. */
#pragma once

#include "raster/outline.h"

typedef struct {
    const Point *corners;
} Tracer;

/* Measures the polygon, unless its extent is `known`. */
PAINTER_INLINE Extent tracer_start(Tracer *tracer, const Point *corners, int32_t count,
                                   const Extent *known) {
    tracer->corners = corners;
    return known ? *known : polygon_measure(corners, count, NULL);
}

/* `up` is all ones for an edge that goes up, and otherwise 0. `rows` is negative going up. */
PAINTER_INLINE Crossing *trace_edge(Crossing *next, Point from, Point to, int32_t rows, int32_t up,
                                    uint32_t origin) {
    int64_t slope = (int64_t)(to.x - from.x) * RECIPROCALS[(uint32_t)(((to.y - from.y) ^ up) - up)];
    /* The first row is this many subpixels away in y: 0..15 going down, and 1..16 going up. */
    int32_t lead = (((SUBPIXEL / 2 - from.y) ^ up) & (SUBPIXEL - 1)) - up;
    uint32_t start = origin + ((uint32_t)from.x << 20) + (uint32_t)(slope >> 11) * (uint32_t)lead;
    Crossing *end = next + (uint32_t)((rows ^ up) - up);
    outline_step(next, end, (Crossings){0} + start, (Crossings){0} + (uint32_t)(slope >> 7));
    return end;
}

/* Returns where the crossings end. */
PAINTER_INLINE Crossing *tracer_walk(const Tracer *tracer, int32_t count, Extent extent,
                                     Crossing *next, uint32_t origin) {
    const Point *first = tracer->corners + extent.top_corner;
    const Point *last = tracer->corners + count - 1;
    const Point *from = first;
    int32_t from_row = extent.bounds.top;
    do {
        const Point *to = from == last ? tracer->corners : from + 1;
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
