/* This module finds a polygon's bounds and top corner, before any row is painted. */
#pragma once

#include "raster/raster.h"

/* On 64-bit CPUs a mispredicted branch costs far more than a few extra instructions. On the weak
 * 32-bit CPUs the opposite is true. */
enum { BRANCHES_ARE_CHEAP = sizeof(void *) == 4 };

#define RECT_IN_REACH ((Rect){-RASTER_REACH, -RASTER_REACH, RASTER_REACH, RASTER_REACH})

typedef struct {
    Rect bounds; /* The bounds hold every pixel of the polygon. */
    int32_t top_corner;
} Extent;

/* Measures a polygon. Also copies its corners to `copy`, unless that is NULL. */
ALWAYS_INLINE Extent polygon_measure(const Point *corners, int32_t count, Point *copy) {
    Point low = corners[0];
    Point high = low;
    const Point *top = corners;
    if (copy) {
        *copy++ = low;
    }
    for (const Point *corner = corners + 1; corner < corners + count; corner++) {
        Point at = *corner;
        if (copy) {
            *copy++ = at;
        }
        if (!BRANCHES_ARE_CHEAP) {
            top = at.y < low.y ? corner : top;
            low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
            high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
            continue;
        }
        if (at.y < low.y) {
            low.y = at.y;
            top = corner;
        } else if (at.y > high.y) {
            high.y = at.y;
        }
        if (at.x < low.x) {
            low.x = at.x;
        } else if (at.x > high.x) {
            high.x = at.x;
        }
    }
    Rect bounds = {raster_pixel_from(low.x), raster_pixel_from(low.y), raster_pixel_from(high.x),
                   raster_pixel_from(high.y)};
    return (Extent){bounds, (int32_t)(top - corners)};
}
