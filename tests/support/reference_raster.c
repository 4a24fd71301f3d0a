#include "support/reference_raster.h"

#include <math.h>

bool reference_covers(const Point *corners, int32_t count, int32_t x, int32_t y) {
    int64_t centre_x = x * SUBPIXEL + SUBPIXEL / 2;
    int64_t centre_y = y * SUBPIXEL + SUBPIXEL / 2;
    int32_t winding = 0;
    for (int32_t i = 0; i < count; i++) {
        Point from = corners[i];
        Point to = corners[(i + 1) % count];
        int64_t side =
            (to.x - from.x) * (centre_y - from.y) - (to.y - from.y) * (centre_x - from.x);
        if (to.y <= centre_y && centre_y < from.y && side >= 0) {
            winding++;
        } else if (from.y <= centre_y && centre_y < to.y && side <= 0) {
            winding--;
        }
    }
    return winding > 0;
}

static double random_turn(Random *random) {
    return random_between(random, 0, 9999) * (2 * M_PI / 10000);
}

static int32_t random_radius(Random *random) {
    static const int32_t LIMITS[] = {1, 3, 6, 12, 12, 30, 30, 70, 130, 7000};
    return random_between(random, 0, LIMITS[random_between(random, 0, 9)] * SUBPIXEL);
}

int32_t reference_random_polygon(Random *random, Rect area, Point corners[RASTER_CORNER_MAX]) {
    enum { ON_CENTRES, ON_HALVES, DENTED, TANGLED, BACKWARDS, REPEATED, UPRIGHT, KIND_COUNT = 12 };
    int32_t kind = random_between(random, 0, KIND_COUNT - 1);
    int32_t most = random_between(random, 0, 3) == 0 ? RASTER_CORNER_MAX : 6;
    int32_t count = random_between(random, 3, most);
    int32_t x = random_between(random, (area.left - 8) * SUBPIXEL, (area.right + 8) * SUBPIXEL);
    int32_t y = random_between(random, (area.top - 8) * SUBPIXEL, (area.bottom + 8) * SUBPIXEL);
    int32_t along = random_radius(random);
    int32_t across = random_radius(random);
    double tilt = kind == UPRIGHT ? 0 : random_turn(random);
    double start = random_turn(random);
    for (int32_t i = 0; i < count; i++) {
        double angle = start + (2 * M_PI * i + random_turn(random)) / count;
        angle = kind == TANGLED ? random_turn(random) : kind == BACKWARDS ? -angle : angle;
        double u = along * cos(angle);
        double v = across * sin(angle);
        Point corner = {x + (int32_t)(u * cos(tilt) - v * sin(tilt)),
                        y + (int32_t)(u * sin(tilt) + v * cos(tilt))};
        if (kind == ON_CENTRES) {
            corner = (Point){(corner.x & -SUBPIXEL) + 8, (corner.y & -SUBPIXEL) + 8};
        } else if (kind == ON_HALVES) {
            corner = (Point){corner.x & -8, corner.y & -8};
        } else if (kind == DENTED) {
            corner.y += random_between(random, -12, 12);
        } else if (kind == REPEATED && i > 0 && random_between(random, 0, 1)) {
            corner = corners[i - 1];
        }
        corners[i] = corner;
    }
    return count;
}

uint32_t reference_rgb(Colour colour) {
    uint32_t red = colour >> 11;
    uint32_t green = colour >> 5 & 63;
    uint32_t blue = colour & 31;
    return (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | blue << 3 | blue >> 2;
}

uint32_t reference_pixel(const Frame *frame, int32_t x, int32_t y) {
    if (frame->depth == DEPTH_16) {
        return reference_rgb(((const uint16_t *)frame_row(frame, y))[x]);
    }
    return ((const uint32_t *)frame_row(frame, y))[x];
}
