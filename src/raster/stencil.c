/* Shapes that paint only where a bit is set: stencilled polygons and bitmaps. */
#include "raster/scan.h"
#include "raster/trace.h"

/* Paints the pixels from (x, y) on whose bits are set. `pixel` is in the canvas's format. */
ALWAYS_INLINE void paint_bits(const Canvas *canvas, int32_t x, int32_t y, uint32_t bits,
                              uint32_t pixel) {
    if (canvas->depth == DEPTH_16) {
        uint16_t *to = (uint16_t *)canvas_at(canvas, x, y, sizeof *to);
        for (; bits != 0; bits &= bits - 1) {
            to[__builtin_ctz(bits)] = (uint16_t)pixel;
        }
    } else {
        uint32_t *to = (uint32_t *)canvas_at(canvas, x, y, sizeof *to);
        for (; bits != 0; bits &= bits - 1) {
            to[__builtin_ctz(bits)] = pixel;
        }
    }
}

static uint32_t pixel_of(const Canvas *canvas, Colour colour) {
    return canvas->depth == DEPTH_16 ? colour : colour_widen(colour);
}

/* Every `stride`th pixel from `to` up to `end`. */
ALWAYS_INLINE void paint_every(uint8_t *to, const uint8_t *end, ptrdiff_t stride, uint32_t pixel,
                               int32_t pixel_size) {
    for (; to < end; to += stride * pixel_size) {
        if (pixel_size == 2) {
            *(uint16_t *)to = (uint16_t)pixel;
        } else {
            *(uint32_t *)to = pixel;
        }
    }
}

/* By its byte in memory, since a 64-bit shift is slow on a 32-bit CPU. */
static inline uint32_t pattern_row(const Pattern *pattern, int32_t y) {
    return ((const uint8_t *)pattern)[(__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ~y : y) & 7];
}

ALWAYS_INLINE void stencil_rows(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                                const Ink *ink, int32_t pixel_size) {
    uint32_t pixel = pixel_of(canvas, ink->colour);
    ptrdiff_t pitch = canvas->pitch;
    uint8_t *row = canvas_at(canvas, 0, top, pixel_size);
    Pattern pattern = ink->pattern;
    for (int32_t i = 0; i < count; i++, row += pitch) {
        Span span = spans[i];
        int32_t y = top + i;
        uint32_t bits = pattern_row(&pattern, y);
        uint8_t *end = row + span.right * pixel_size;
        /* Most rows repeat sooner than every eight pixels, and so need only one pass. */
        if (bits == 0x55 || bits == 0xAA) {
            int32_t first = span.left + ((span.left ^ (int32_t)~bits) & 1);
            paint_every(row + first * pixel_size, end, 2, pixel, pixel_size);
            continue;
        }
        int32_t period = bits >> 4 == (bits & 15) ? 4 : 8;
        for (bits >>= 8 - period; bits != 0; bits &= bits - 1) {
            int32_t first = span.left + ((__builtin_ctz(bits) - span.left) & (period - 1));
            paint_every(row + first * pixel_size, end, period, pixel, pixel_size);
        }
    }
}

static void stencil_spans(const Canvas *canvas, int32_t top, const Span *spans, int32_t count,
                          const Ink *ink) {
    if (canvas->depth == DEPTH_16) {
        stencil_rows(canvas, top, spans, count, ink, 2);
    } else {
        stencil_rows(canvas, top, spans, count, ink, 4);
    }
}

void raster_stencilled(const Canvas *canvas, const Point *corners, int32_t count, Colour colour,
                       Pattern pattern) {
    Ink ink = {colour, pattern};
    Crossing crossings[CROSSING_MAX];
    Rows rows;
    if (!trace_polygon(corners, count, NULL, &canvas->clip, crossings, &rows)) {
        scan_polygon(canvas, corners, count, stencil_spans, &ink);
        return;
    }
    Span spans[OUTLINE_HEIGHT_MAX];
    for (int32_t i = 0; i < rows.count; i++) {
        spans[i] = (Span){rows.bounds_left + crossing_pixel(rows.left - i),
                          rows.bounds_left + crossing_pixel(rows.right + i)};
    }
    stencil_spans(canvas, rows.top, spans, rows.count, &ink);
}

static void paint_small_bitmap(const Canvas *shared, Rect bounds, const uint16_t *rows,
                               Colour colour) {
    const Canvas canvas = *shared;
    Rect seen = rect_intersection(bounds, canvas.clip);
    if (rect_is_empty(seen)) {
        return;
    }
    uint32_t pixel = pixel_of(&canvas, colour);
    uint32_t columns = (1U << (seen.right - seen.left)) - 1;
    for (int32_t y = seen.top; y < seen.bottom; y++) {
        uint32_t bits = (uint32_t)rows[y - bounds.top] >> (seen.left - bounds.left);
        paint_bits(&canvas, seen.left, y, bits & columns, pixel);
    }
}

void raster_bitmap(const Canvas *canvas, int32_t left, int32_t top, const uint16_t *rows,
                   int32_t height, int32_t scale, Colour colour) {
    if (scale == 1) {
        paint_small_bitmap(canvas, (Rect){left, top, left + 16, top + height}, rows, colour);
        return;
    }
    /* Each bar of adjacent bits is one rectangle, as tall as the rows that are alike. */
    for (int32_t row = 0, below = 1; row < height; row = below++) {
        while (below < height && rows[below] == rows[row]) {
            below++;
        }
        for (uint32_t bits = rows[row]; bits != 0;) {
            int32_t start = __builtin_ctz(bits);
            uint32_t carried = bits + (1U << start);
            Rect bar = {left + start * scale, top + row * scale,
                        left + __builtin_ctz(carried) * scale, top + below * scale};
            raster_rect(canvas, bar, colour);
            bits &= carried;
        }
    }
}
