#pragma once

#include "raster/outline.h"
#include "raster/scan.h"

#ifndef PAINTER_TARGET
#define PAINTER_TARGET
#endif
#define LOOP PAINTER_TARGET ALWAYS_INLINE

#ifdef VECTOR_SIZE
typedef uint32_t Block __attribute__((vector_size(VECTOR_SIZE)));
#else
typedef uintptr_t Block;
#endif
enum { BLOCK = sizeof(Block) };

LOOP Block block_load(const void *from) {
    Block block;
    memcpy(&block, from, BLOCK);
    return block;
}

LOOP void block_store(void *to, Block block) {
    memcpy(to, &block, BLOCK);
}

LOOP Block block_of(Colour colour, int32_t pixel_size) {
    uint32_t word = pixel_size == 2 ? colour * 0x10001U : colour_widen(colour);
#ifdef VECTOR_SIZE
    return (Block){0} + word;
#else
    return word * (UINTPTR_MAX / UINT32_MAX);
#endif
}

LOOP void step_edge(Crossing *crossings, int32_t rows, uint32_t start, uint32_t step) {
    const Crossing *end = crossings + rows;
#ifdef VECTOR_SIZE
    static const uint32_t COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7};
    enum { LANES = BLOCK / sizeof(Crossing) };
    Block steps = (Block){0} + step;
    Block group = start + steps * block_load(COUNTING);
    do {
#pragma GCC unroll 4
        for (int32_t i = 0; i < 16; i += LANES) {
            block_store(crossings + i, group);
            group += steps * LANES;
        }
        crossings += 16;
    } while (crossings < end);
#else
    do {
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            crossings[i] = start;
            start += step;
        }
        crossings += 4;
    } while (crossings < end);
#endif
}

LOOP void store_ends(uint8_t *to, int32_t size, Block block, int32_t part) {
    memcpy(to, &block, (size_t)part);
    memcpy(to + size - part, &block, (size_t)part);
}

LOOP void fill_exactly(uint8_t *to, int32_t size, Block block, int32_t pixel_size) {
    if (size >= 2 * BLOCK) {
        uint8_t *last = to + size - 2 * BLOCK;
        for (; to < last; to += 2 * BLOCK) {
            block_store(to, block);
            block_store(to + BLOCK, block);
        }
        block_store(last, block);
        block_store(last + BLOCK, block);
        return;
    }
#pragma GCC unroll 5
    for (int32_t part = BLOCK; part >= pixel_size; part /= 2) {
        if (size >= part) {
            store_ends(to, size, block, part);
            return;
        }
    }
}

LOOP void fill_spans(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                     Colour colour, int32_t pixel_size) {
    Block block = block_of(colour, pixel_size);
    for (int32_t i = 0; i < count; i++) {
        if (spans[i].left < spans[i].right) {
            fill_exactly(canvas_at(canvas, spans[i].left, top + i, pixel_size),
                         (spans[i].right - spans[i].left) * pixel_size, block, pixel_size);
        }
    }
}

LOOP void fill_rect(const Canvas *canvas, const Rect *rect, Colour colour, int32_t pixel_size) {
    Block block = block_of(colour, pixel_size);
    int32_t size = (rect->right - rect->left) * pixel_size;
    ptrdiff_t pitch = canvas->pitch;
    uint8_t *to = canvas_at(canvas, rect->left, rect->top, pixel_size);
    for (int32_t rows = rect->bottom - rect->top; rows > 0; rows--, to += pitch) {
        fill_exactly(to, size, block, pixel_size);
    }
}

LOOP void copy_rect(const Canvas *to, const Canvas *from, const Rect *rect, int32_t pixel_size) {
    size_t size = (size_t)((rect->right - rect->left) * pixel_size);
    for (int32_t y = rect->top; y < rect->bottom; y++) {
        memcpy(canvas_at(to, rect->left, y, pixel_size), canvas_at(from, rect->left, y, pixel_size),
               size);
    }
}

LOOP void fill_polygon(const Canvas *canvas, const Point *corners, int32_t count, Colour colour,
                       Extent extent, int32_t pixel_size, SpanSink *sink) {
    Rect bounds = extent.bounds;
    Rect seen = rect_intersection(bounds, canvas->clip);
    if (rect_is_empty(seen)) {
        return;
    }
    int32_t width = bounds.right - bounds.left;
    int32_t height = bounds.bottom - bounds.top;
    Outline outline;
    if (!outline_is_exact(width, height) ||
        !outline_trace(&outline, corners, count, extent, step_edge)) {
        scan_polygon(canvas, corners, count, sink, &(Ink){.colour = colour});
        return;
    }
    Crossing *right = outline.crossings + (seen.top - bounds.top);
    Crossing *left = outline.crossings + 2 * height - 1 - (seen.top - bounds.top);
    int32_t rows = seen.bottom - seen.top;
    Block block = block_of(colour, pixel_size);
    ptrdiff_t pitch = canvas->pitch;
    uint8_t *row = canvas_at(canvas, bounds.left, seen.top, pixel_size);
    if (seen.right - seen.left != width) {
        Crossing low = (uint32_t)(seen.left - bounds.left) << OUTLINE_FRACTION_BITS;
        Crossing high = (uint32_t)(seen.right - bounds.left) << OUTLINE_FRACTION_BITS;
        for (int32_t i = 0; i < rows; i++) {
            left[-i] = left[-i] < low ? low : left[-i];
            right[i] = right[i] > high ? high : right[i];
        }
    }
    for (; rows > 0; rows--, row += pitch) {
        int32_t from = crossing_pixel(*left--);
        fill_exactly(row + from * pixel_size, (crossing_pixel(*right++) - from) * pixel_size, block,
                     pixel_size);
    }
}

#define PAINTER_FUNCTIONS(bits)                                                                    \
    PAINTER_TARGET static void spans_##bits(const Canvas *canvas, int32_t top, const Span *spans,  \
                                            int32_t count, const Ink *ink) {                       \
        fill_spans(canvas, top, spans, count, ink->colour, (bits) / 8);                            \
    }                                                                                              \
    PAINTER_TARGET static void measured_##bits(const Canvas *canvas, const Point *corners,         \
                                               int32_t count, Colour colour,                       \
                                               const Extent *extent) {                             \
        fill_polygon(canvas, corners, count, colour, *extent, (bits) / 8, spans_##bits);           \
    }                                                                                              \
    PAINTER_TARGET static void polygon_##bits(const Canvas *canvas, const Point *corners,          \
                                              int32_t count, Colour colour) {                      \
        fill_polygon(canvas, corners, count, colour, raster_measure(corners, count), (bits) / 8,   \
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

const Painter PAINTERS[2] = {{polygon_16, measured_16, rect_16, copy_16},
                             {polygon_32, measured_32, rect_32, copy_32}};
