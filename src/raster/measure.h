/* What can be told of a polygon from its corners, before any row is stepped. */
#pragma once

#include "raster/raster.h"

/* 64-bit CPUs lose far more to a branch guessed wrong than to a few spare instructions. With the
 * weak 32-bit ones it is the other way about. */
enum { BRANCHES_ARE_CHEAP = sizeof(void *) == 4 };

#define RECT_IN_REACH ((Rect){-RASTER_REACH, -RASTER_REACH, RASTER_REACH, RASTER_REACH})

typedef struct {
    Rect bounds; /* holds every pixel of the polygon */
    int32_t top_corner;
} Extent;

/* Also copies the corners to `copy`, unless that is NULL. */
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
