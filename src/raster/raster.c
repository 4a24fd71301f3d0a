#include "raster/raster.h"

#include "raster/painter.h"
#include "raster/rect.h"

static const Painter *fastest_painters(void) {
#ifdef RASTER_HAS_AVX2
    if (cpu_has_avx2()) {
        return PAINTERS_AVX2;
    }
#endif
#ifdef RASTER_HAS_VECTORS
    return PAINTERS_VECTOR;
#else
    return PAINTERS_PORTABLE;
#endif
}

Canvas canvas_of(const Frame *frame, int32_t x, int32_t y) {
    Rect area = rect_moved(frame_rect(frame), -x, -y);
    return (Canvas){
        .painter = &fastest_painters()[frame->depth == DEPTH_32],
        .pixels = frame->pixels,
        .origin = y * frame->pitch + x * depth_bytes(frame->depth),
        .pitch = frame->pitch,
        .depth = frame->depth,
        .area = area,
        .clip = area,
    };
}

void raster_polygon(const Canvas *canvas, const Point *corners, int32_t count, Colour colour) {
    canvas->painter->polygon(canvas, corners, count, colour);
}

void raster_rect(const Canvas *canvas, Rect rect, Colour colour) {
    rect = rect_intersection(rect, canvas->clip);
    if (!rect_is_empty(rect)) {
        canvas->painter->rect(canvas, &rect, colour);
    }
}

void raster_copy(const Canvas *to, const Canvas *from, Rect rect) {
    if (!rect_is_empty(rect)) {
        to->painter->copy(to, from, &rect);
    }
}
