/* The rasterizer's rule, worked out slowly for one pixel at a time, and random shapes to try it on.
 */
#pragma once

#include "base/random.h"
#include "raster/raster.h"

/* Whether the polygon winds clockwise round the centre of pixel (x, y). */
bool reference_covers(const Point *corners, int32_t count, int32_t x, int32_t y);

/* Fills `corners` and returns how many. Most are convex and near `area`; the rest are thin, dented,
 * tangled, flat, back-facing or huge, or have their corners and edges on pixel centres. */
int32_t reference_random_polygon(Random *random, Rect area, Point corners[RASTER_CORNER_MAX]);

/* As 0x00RRGGBB at either depth. */
uint32_t reference_pixel(const Frame *frame, int32_t x, int32_t y);

uint32_t reference_rgb(Colour colour);
