#include "sdl/fit.h"

#include "raster/rect.h"

#include <string.h>

static int32_t largest_scale(Size screen, Size frame) {
    return int_max(1, int_min(screen.width / frame.width, screen.height / frame.height));
}

static Fit centred(Size screen, Size frame, int32_t scale) {
    return (Fit){frame, scale, int_max(0, screen.width - frame.width * scale) / 2,
                 int_max(0, screen.height - frame.height * scale) / 2};
}

Fit fit_screen(Size screen, int32_t scale, Size largest) {
    scale = int_max(scale, 1);
    while (screen.width / scale > largest.width || screen.height / scale > largest.height) {
        scale++;
    }
    scale = int_min(scale, largest_scale(screen, (Size){FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN}));
    Size frame = {int_clamp(screen.width / scale, FRAME_WIDTH_MIN, largest.width),
                  int_clamp(screen.height / scale, FRAME_HEIGHT_MIN, largest.height)};
    return centred(screen, frame, scale);
}

Fit fit_frame(Size screen, Size frame) {
    return centred(screen, frame, largest_scale(screen, frame));
}

/* Inlined with a constant `bytes` and, for the commonest scale, a constant `scale`. */
static inline void widen_row(char *to, const char *from, int32_t count, int32_t scale,
                             size_t bytes) {
    for (const char *end = from + (size_t)count * bytes; from < end; from += bytes) {
        uint32_t pixel = 0;
        memcpy(&pixel, from, bytes);
        for (int32_t i = 0; i < scale; i++, to += bytes) {
            memcpy(to, &pixel, bytes);
        }
    }
}

static void copy_row(char *to, const char *from, int32_t count, int32_t scale, Depth depth) {
    if (depth == DEPTH_16) {
        widen_row(to, from, count, scale, 2);
    } else if (scale == 2) {
        widen_row(to, from, count, 2, 4);
    } else {
        widen_row(to, from, count, scale, 4);
    }
}

Rect fit_copy(const Fit *fit, const Frame *frame, Rect rect, const Frame *screen) {
    int32_t scale = fit->scale;
    int32_t bytes = (int32_t)frame->depth / 8;
    rect = rect_intersection(rect, (Rect){0, 0, screen->width / scale, screen->height / scale});
    if (rect_is_empty(rect)) {
        return (Rect){0};
    }
    Rect place = {rect.left * scale, rect.top * scale, rect.right * scale, rect.bottom * scale};
    place = rect_moved(place, fit->left, fit->top);
    char *to = (char *)screen->pixels + place.top * screen->pitch + place.left * bytes;
    for (int32_t y = rect.top; y < rect.bottom; y++, to += scale * screen->pitch) {
        const char *from = (const char *)frame->pixels + y * frame->pitch + rect.left * bytes;
        copy_row(to, from, rect.right - rect.left, scale, frame->depth);
        for (int32_t i = 1; i < scale; i++) {
            memcpy(to + i * screen->pitch, to, (size_t)(place.right - place.left) * (size_t)bytes);
        }
    }
    return place;
}
