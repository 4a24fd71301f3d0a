/* The inner loops of the rasterizer. painter_loops.h is their one source; it is compiled for each
 * width of store, and each painter gives the same pixels. */
#pragma once

#include "raster/cpu.h"
#include "raster/shape.h"

/* Empty unless left < right. */
typedef struct {
    int32_t left, right;
} Span;

typedef struct {
    Colour colour;
    Pattern pattern;
} Ink;

struct Painter {
    void (*polygon)(const Canvas *canvas, const Point *corners, int32_t count, Colour colour);
    /* The same, for a polygon that is already measured. */
    void (*shape)(const Canvas *canvas, const Shape *shape);
    /* These two take rectangles that have pixels, all within the clip. */
    void (*rect)(const Canvas *canvas, const Rect *rect, Colour colour);
    void (*copy)(const Canvas *to, const Canvas *from, const Rect *rect);
};

/* Each is for 16 bits, then for 32. */
extern const Painter PAINTERS_PORTABLE[2];
extern const Painter PAINTERS_VECTOR[2]; /* SSE2 or NEON */
extern const Painter PAINTERS_AVX2[2];

static inline uint8_t *canvas_at(const Canvas *canvas, int32_t x, int32_t y, int32_t pixel_size) {
    return canvas->pixels + (canvas->origin + y * canvas->pitch + x * pixel_size);
}
