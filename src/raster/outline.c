#include "raster/outline.h"

#define ONE(n) (int32_t)((n) < 2 ? INT32_MAX : (0x80000000U + (n) / 2) / ((n) + !(n)))
#define FOUR(n) ONE(n), ONE((n) + 1), ONE((n) + 2), ONE((n) + 3)
#define NEXT_16(n) FOUR(n), FOUR((n) + 4), FOUR((n) + 8), FOUR((n) + 12)
#define NEXT_64(n) NEXT_16(n), NEXT_16((n) + 16), NEXT_16((n) + 32), NEXT_16((n) + 48)
#define NEXT_256(n) NEXT_64(n), NEXT_64((n) + 64), NEXT_64((n) + 128), NEXT_64((n) + 192)
#define NEXT_1024(n) NEXT_256(n), NEXT_256((n) + 256), NEXT_256((n) + 512), NEXT_256((n) + 768)

const int32_t RECIPROCALS[RECIPROCAL_COUNT + 1] = {NEXT_1024(0U), NEXT_1024(1024U)};

/* A large polygon's edges are often far shorter than its bounds. */
uint32_t outline_drift_of_large(const Point *corners, int32_t count) {
    Point longest = {0, 0};
    Point from = corners[count - 1];
    for (int32_t i = 0; i < count; from = corners[i++]) {
        longest.x = int_max(longest.x, int_abs(corners[i].x - from.x));
        longest.y = int_max(longest.y, int_abs(corners[i].y - from.y));
    }
    int32_t height = longest.y / SUBPIXEL;
    uint32_t drift = edge_drift(longest.x / SUBPIXEL, height);
    return drift_is_harmless(drift, height) ? drift : 0;
}
