/* The source of every painter. The file that includes it sets PAINTERS to the table's name, and may
 * set block.h's VECTOR_SIZE and PAINTER_TARGET. */
#pragma once

#include "raster/scan.h"
#include "raster/span.h"
#include "raster/trace.h"

PAINTER_INLINE void fill_spans(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                               Colour colour, int32_t pixel_size) {
    Block block = block_of(colour, pixel_size);
    ptrdiff_t pitch = canvas->pitch;
    uint8_t *row = canvas_at(canvas, 0, top, pixel_size);
    for (const Span *span = spans; span < spans + count; span++, row += pitch) {
        span_fill(row + span->left * pixel_size, span->right - span->left, block, pixel_size);
    }
}

PAINTER_INLINE void fill_rect(const Canvas *canvas, const Rect *rect, Colour colour,
                              int32_t pixel_size) {
    Block block = block_of(colour, pixel_size);
    int32_t width = rect->right - rect->left;
    ptrdiff_t pitch = canvas->pitch;
    uint8_t *to = canvas_at(canvas, rect->left, rect->top, pixel_size);
    for (int32_t rows = rect->bottom - rect->top; rows > 0; rows--, to += pitch) {
        span_fill(to, width, block, pixel_size);
    }
}

PAINTER_INLINE void copy_rect(const Canvas *to, const Canvas *from, const Rect *rect,
                              int32_t pixel_size) {
    size_t size = (size_t)((rect->right - rect->left) * pixel_size);
    uint8_t *target = canvas_at(to, rect->left, rect->top, pixel_size);
    const uint8_t *source = canvas_at(from, rect->left, rect->top, pixel_size);
    for (int32_t y = 0; y < rect->bottom - rect->top; y++) {
        memcpy(target + y * to->pitch, source + y * from->pitch, size);
    }
}

PAINTER_INLINE void fill_rows(Rows rows, uint8_t *row, ptrdiff_t pitch, Block block,
                              int32_t pixel_size, bool masked) {
    const uint8_t *left = crossing_pixel(rows.left);
    const uint8_t *right = crossing_pixel(rows.right);
    for (const uint8_t *end = crossing_pixel(rows.right + rows.count); right != end; row += pitch) {
        ptrdiff_t from = *left;
        ptrdiff_t pixels = *right - from;
        left -= sizeof(Crossing);
        right += sizeof(Crossing);
        if (masked) {
            span_fill_masked(row + from * pixel_size, pixels * pixel_size, block);
        } else {
            span_fill(row + from * pixel_size, (int32_t)pixels, block, pixel_size);
        }
    }
}

PAINTER_INLINE void fill_polygon(const Canvas *canvas, const Point *corners, int32_t count,
                                 Colour colour, const Extent *known, int32_t pixel_size,
                                 SpanSink *sink) {
    Tracer tracer;
    Crossing crossings[CROSSING_MAX];
    Rows rows;
    if (__builtin_expect(
            !trace_polygon(&tracer, corners, count, known, &canvas->clip, crossings, &rows),
            false)) {
        scan_polygon(canvas, corners, count, sink, &(Ink){.colour = colour});
        return;
    }
    uint8_t *row = canvas_at(canvas, rows.x, rows.top, pixel_size);
    Block block = block_of(colour, pixel_size);
    if (!BRANCHES_ARE_CHEAP &&
        tracer.extent.bounds.right + PIECE / pixel_size <= canvas->area.right) {
        fill_rows(rows, row, canvas->pitch, block, pixel_size, true);
    } else {
        fill_rows(rows, row, canvas->pitch, block, pixel_size, false);
    }
}

/* Each depth gets functions of its own, in which the size of a pixel is a constant. */
#define PAINTER_FUNCTIONS(bits)                                                                    \
    PAINTER_TARGET static void spans_##bits(const Canvas *canvas, int32_t top, const Span *spans,  \
                                            int32_t count, const Ink *ink) {                       \
        fill_spans(canvas, top, spans, count, ink->colour, (bits) / 8);                            \
    }                                                                                              \
    PAINTER_TARGET static void polygon_##bits(const Canvas *canvas, const Point *corners,          \
                                              int32_t count, Colour colour) {                      \
        fill_polygon(canvas, corners, count, colour, NULL, (bits) / 8, spans_##bits);              \
    }                                                                                              \
    PAINTER_TARGET static void shape_##bits(const Canvas *canvas, const Shape *shape) {            \
        Extent extent = shape_extent(shape);                                                       \
        fill_polygon(canvas, shape->corners, shape->slots, shape->colour, &extent, (bits) / 8,     \
                     spans_##bits);                                                                \
    }                                                                                              \
    PAINTER_TARGET static void rect_##bits(const Canvas *canvas, const Rect *rect,                 \
                                           Colour colour) {                                        \
        fill_rect(canvas, rect, colour, (bits) / 8);                                               \
    }                                                                                              \
    PAINTER_TARGET static void copy_##bits(const Canvas *to, const Canvas *from,                   \
                                           const Rect *rect) {                                     \
        copy_rect(to, from, rect, (bits) / 8);                                                     \
    }

PAINTER_FUNCTIONS(16)
PAINTER_FUNCTIONS(32)

const Painter PAINTERS[2] = {{polygon_16, shape_16, rect_16, copy_16},
                             {polygon_32, shape_32, rect_32, copy_32}};
