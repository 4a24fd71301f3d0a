/* The scanline rasterizer paints flat shapes straight into a frame of either depth.
 *
 * A polygon paints the pixels whose centres it winds round clockwise. A centre exactly on a top or
 * left edge is inside, and one on a bottom or right edge is not, so polygons that share an edge
 * leave no gap and paint no pixel twice. The rule is exact: no clip rectangle, CPU or vector unit
 * changes a pixel. Every polygon obeys it, but convex ones are faster. */
#pragma once

#include "base/integer.h"
#include "raster/frame.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    RASTER_CORNER_MAX = 16,
    RASTER_REACH = 8000, /* A polygon is skipped if it goes more pixels from the origin. */
};
_Static_assert(RASTER_REACH <= INT16_MAX, "a Shape keeps its bounds in 16 bits");

typedef struct Painter Painter;
typedef struct Shape Shape;

/* A canvas is a view of a frame, with its own origin and clip rectangle. */
typedef struct {
    const Painter *painter; /* This is the fastest painter that the CPU supports. */
    uint8_t *pixels;
    int32_t origin; /* Pixel (0, 0), which need not exist, is this many bytes after `pixels`. */
    int32_t pitch;
    Depth depth;
    Rect area; /* These pixels exist. */
    Rect clip; /* Only these pixels may change. Set it to any part of `area`. */
} Canvas;

/* Returns the canvas whose pixel (0, 0) is the frame's pixel (x, y). */
Canvas canvas_of(const Frame *frame, int32_t x, int32_t y);

/* Polygons have 3 to RASTER_CORNER_MAX corners. */
void raster_polygon(const Canvas *canvas, const Point *corners, int32_t count, Colour colour);
void raster_stencilled(const Canvas *canvas, const Point *corners, int32_t count, Colour colour,
                       Pattern pattern);
void raster_rect(const Canvas *canvas, Rect rect, Colour colour);

/* Paints a bitmap up to 16 bits wide, with bit 0 leftmost. A set bit is `scale` pixels square. */
void raster_bitmap(const Canvas *canvas, int32_t left, int32_t top, const uint16_t *rows,
                   int32_t height, int32_t scale, Colour colour);

/* Copies pixels. `rect` must lie in the area of both canvases, and their depths must agree. */
void raster_copy(const Canvas *to, const Canvas *from, Rect rect);

/* Returns the first pixel whose centre is at or past a subpixel coordinate. */
static inline int32_t raster_pixel_from(int32_t coordinate) {
    return (coordinate + SUBPIXEL / 2 - 1) >> SUBPIXEL_BITS;
}
