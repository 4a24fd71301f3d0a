/* This is the source of every painter. The file that includes it sets PAINTERS to the table's name,
 * and may set block.h's VECTOR_SIZE and PAINTER_TARGET. */
#pragma once

#include "raster/scan.h"
#include "raster/span.h"
#include "raster/trace.h"

enum { ROWS_AHEAD = 2 };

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
    size_t size = (size_t)(rect->right - rect->left) * (size_t)pixel_size;
    uint8_t *target = canvas_at(to, rect->left, rect->top, pixel_size);
    const uint8_t *source = canvas_at(from, rect->left, rect->top, pixel_size);
    for (int32_t y = 0; y < rect->bottom - rect->top; y++) {
        memcpy(target + y * to->pitch, source + y * from->pitch, size);
    }
}

PAINTER_INLINE void fill_rows(Rows rows, uint8_t *row, ptrdiff_t pitch, Block block,
                              int32_t pixel_size) {
    for (const Crossing *end = rows.right + rows.count; rows.right != end; row += pitch) {
        int32_t from = crossing_pixel(rows.left--);
        span_fill(row + from * pixel_size, crossing_pixel(rows.right++) - from, block, pixel_size);
    }
}

/* Reads the crossings ROWS_AHEAD rows early, so that a mispredicted branch is resolved sooner. */
PAINTER_INLINE void fill_rows_masked(Rows rows, uint8_t *row, ptrdiff_t pitch, Block block,
                                     int32_t pixel_size) {
    ptrdiff_t from = crossing_pixel(rows.left);
    ptrdiff_t to = crossing_pixel(rows.right);
    ptrdiff_t next_from = crossing_pixel(rows.left - 1);
    ptrdiff_t next_to = crossing_pixel(rows.right + 1);
    for (const Crossing *end = rows.right + rows.count; rows.right != end; row += pitch) {
        uint8_t *start = row + from * pixel_size;
        ptrdiff_t size = (to - from) * pixel_size;
        from = next_from;
        to = next_to;
        next_from = crossing_pixel(rows.left-- - ROWS_AHEAD);
        next_to = crossing_pixel(rows.right++ + ROWS_AHEAD);
        span_fill_masked(start, size, block);
    }
}

PAINTER_INLINE void fill_polygon(const Canvas *canvas, const Point *corners, int32_t count,
                                 Colour colour, const Extent *known, int32_t pixel_size,
                                 SpanSink *sink) {
    Crossing crossings[ROWS_AHEAD + CROSSING_MAX];
    Rows rows;
    if (__builtin_expect(
            !trace_polygon(corners, count, known, &canvas->clip, crossings + ROWS_AHEAD, &rows),
            false)) {
        scan_polygon(canvas, corners, count, sink, &(Ink){.colour = colour});
        return;
    }
    uint8_t *row = canvas_at(canvas, rows.bounds_left, rows.top, pixel_size);
    Block block = block_of(colour, pixel_size);
    if (!BRANCHES_ARE_CHEAP && rows.bounds_right + PIECE / pixel_size <= canvas->area.right) {
        fill_rows_masked(rows, row, canvas->pitch, block, pixel_size);
    } else {
        fill_rows(rows, row, canvas->pitch, block, pixel_size);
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
