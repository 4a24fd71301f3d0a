#include "raster/raster.h"

#include "raster/rect.h"

#include <string.h>

Canvas canvas_of(const Frame *frame, int32_t x, int32_t y) {
    Rect area = rect_moved(frame_rect(frame), -x, -y);
    int32_t origin = y * frame->pitch + x * depth_bytes(frame->depth);
    return (Canvas){frame->pixels, origin, frame->pitch, frame->depth, area, area};
}

static void *pixel_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->pixels + (canvas->origin + y * canvas->pitch + x * depth_bytes(canvas->depth));
}

static void fill_span(const Canvas *canvas, int32_t y, int32_t left, int32_t right, Colour colour,
                      Pattern pattern) {
    uint32_t bits = (uint32_t)(pattern >> (y & 7) * 8);
    uint32_t wide = colour_widen(colour);
    for (int32_t x = int_max(left, canvas->clip.left); x < int_min(right, canvas->clip.right);
         x++) {
        if (!(bits >> (x & 7) & 1)) {
            continue;
        }
        if (canvas->depth == DEPTH_16) {
            *(uint16_t *)pixel_at(canvas, x, y) = colour;
        } else {
            *(uint32_t *)pixel_at(canvas, x, y) = wide;
        }
    }
}

static int32_t crossing(Point top, Point bottom, int32_t y) {
    int64_t dy = bottom.y - top.y;
    int64_t over = (top.x - 8) * dy + (int64_t)(bottom.x - top.x) * (y * SUBPIXEL + 8 - top.y);
    return (int32_t)(over / (dy * SUBPIXEL) + (over % (dy * SUBPIXEL) > 0));
}

void raster_stencilled(const Canvas *canvas, const Point *corners, int32_t count, Colour colour,
                       Pattern pattern) {
    int32_t top = INT32_MAX;
    int32_t bottom = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        top = int_min(top, raster_pixel_from(corners[i].y));
        bottom = int_max(bottom, raster_pixel_from(corners[i].y));
    }
    for (int32_t y = int_max(top, canvas->clip.top); y < int_min(bottom, canvas->clip.bottom);
         y++) {
        int32_t left = INT32_MAX;
        int32_t right = INT32_MIN;
        Point from = corners[count - 1];
        for (int32_t i = 0; i < count; from = corners[i++]) {
            bool from_above = raster_pixel_from(from.y) <= y;
            if (from_above == (raster_pixel_from(corners[i].y) <= y)) {
                continue;
            }
            if (from_above) {
                right = int_max(right, crossing(from, corners[i], y));
            } else {
                left = int_min(left, crossing(corners[i], from, y));
            }
        }
        fill_span(canvas, y, left, right, colour, pattern);
    }
}

void raster_polygon(const Canvas *canvas, const Point *corners, int32_t count, Colour colour) {
    raster_stencilled(canvas, corners, count, colour, UINT64_MAX);
}

void raster_rect(const Canvas *canvas, Rect rect, Colour colour) {
    rect = rect_intersection(rect, canvas->clip);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        fill_span(canvas, y, rect.left, rect.right, colour, UINT64_MAX);
    }
}

void raster_bitmap(const Canvas *canvas, int32_t left, int32_t top, const uint16_t *rows,
                   int32_t height, int32_t scale, Colour colour) {
    for (int32_t row = 0; row < height; row++, top += scale) {
        int32_t x = left;
        for (uint32_t bits = rows[row]; bits != 0; bits >>= 1, x += scale) {
            if (bits & 1) {
                raster_rect(canvas, (Rect){x, top, x + scale, top + scale}, colour);
            }
        }
    }
}

void raster_copy(const Canvas *to, const Canvas *from, Rect rect) {
    size_t size = (size_t)((rect.right - rect.left) * depth_bytes(to->depth));
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        memcpy(pixel_at(to, rect.left, y), pixel_at(from, rect.left, y), size);
    }
}
