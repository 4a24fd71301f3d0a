/* A painter is a set of the rasterizer's inner loops. painter_loops.h is their one source. It is
 * compiled once for each width of store, and every painter gives the same pixels. */
#pragma once

#include "raster/cpu.h"
#include "raster/shape.h"

/* A span is part of one row of pixels. It is empty unless left < right. */
typedef struct {
    int32_t left, right;
} Span;

typedef struct {
    Colour colour;
    Pattern pattern;
} Ink;

struct Painter {
    void (*polygon)(const Canvas *canvas, const Point *corners, int32_t count, Colour colour);
    /* This does the same as `polygon`, for a polygon that is already measured. */
    void (*shape)(const Canvas *canvas, const Shape *shape);
    /* These two functions need a rectangle that is not empty and lies within the clip. */
    void (*rect)(const Canvas *canvas, const Rect *rect, Colour colour);
    void (*copy)(const Canvas *to, const Canvas *from, const Rect *rect);
};

/* Each array has the painter for 16-bit pixels, then the one for 32-bit pixels. */
extern const Painter PAINTERS_PORTABLE[2];
extern const Painter PAINTERS_VECTOR[2]; /* SSE2 or NEON */
extern const Painter PAINTERS_AVX2[2];

static inline uint8_t *canvas_at(const Canvas *canvas, int32_t x, int32_t y, int32_t pixel_size) {
    return canvas->pixels + (canvas->origin + y * canvas->pitch + x * pixel_size);
}
