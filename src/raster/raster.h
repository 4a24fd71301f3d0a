/* The scanline rasterizer: flat shapes straight into a frame of either depth.
 *
 * A polygon paints the pixels whose centres it winds round clockwise. A centre exactly on a top or
 * left edge is inside, and one on a bottom or right edge is not, so polygons that share an edge
 * leave no gap and paint no pixel twice. The rule is exact: no clip rectangle, CPU or vector unit
 * changes a pixel. Any polygon obeys it, but convex ones are the fast ones. */
#pragma once

#include "base/integer.h"
#include "raster/frame.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    RASTER_CORNER_MAX = 16,
    RASTER_REACH = 8000, /* pixels from the origin: a polygon that goes further is skipped */
};
_Static_assert(RASTER_REACH <= INT16_MAX, "a Shape keeps its bounds in 16 bits");

typedef struct Painter Painter;
typedef struct Shape Shape;

/* A frame, seen with its origin moved. */
typedef struct {
    const Painter *painter; /* the fastest that this CPU can run */
    uint8_t *pixels;
    int32_t origin; /* bytes from `pixels` to pixel (0, 0), which need not exist */
    int32_t pitch;
    Depth depth;
    Rect area; /* the pixels that exist */
    Rect clip; /* the pixels that may change: set it to any part of `area` */
} Canvas;

/* The canvas whose pixel (0, 0) is the frame's (x, y). */
Canvas canvas_of(const Frame *frame, int32_t x, int32_t y);

/* Polygons have 3 to RASTER_CORNER_MAX corners. */
void raster_polygon(const Canvas *canvas, const Point *corners, int32_t count, Colour colour);
void raster_stencilled(const Canvas *canvas, const Point *corners, int32_t count, Colour colour,
                       Pattern pattern);
void raster_rect(const Canvas *canvas, Rect rect, Colour colour);

/* A one-bit picture up to 16 wide, each set bit a square of `scale` pixels. Bit 0 is leftmost. */
void raster_bitmap(const Canvas *canvas, int32_t left, int32_t top, const uint16_t *rows,
                   int32_t height, int32_t scale, Colour colour);

/* `rect` must lie in the area of both, and their depths must agree. */
void raster_copy(const Canvas *to, const Canvas *from, Rect rect);

/* The first pixel whose centre is at or past a sub-pixel coordinate. */
static inline int32_t raster_pixel_from(int32_t coordinate) {
    return (coordinate + SUBPIXEL / 2 - 1) >> SUBPIXEL_BITS;
}
