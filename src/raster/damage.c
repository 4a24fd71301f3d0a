#include "raster/damage.h"

#include "raster/rect.h"

/* What one more rectangle costs to handle, in pixels copied. */
enum { RECT_COST = 128 };

static bool worth_joining(Rect a, Rect b) {
    return rect_area(rect_union(a, b)) <= rect_area(a) + rect_area(b) + RECT_COST;
}

static Rect take(Damage *damage, int32_t index) {
    Rect taken = damage->rects[index];
    damage->rects[index] = damage->rects[--damage->count];
    return taken;
}

static int32_t cheapest_to_join(const Damage *damage, Rect rect) {
    int32_t best = 0;
    int32_t least_growth = INT32_MAX;
    for (int32_t i = 0; i < damage->count; i++) {
        Rect other = damage->rects[i];
        int32_t growth = rect_area(rect_union(rect, other)) - rect_area(other);
        if (growth < least_growth) {
            least_growth = growth;
            best = i;
        }
    }
    return best;
}

void damage_add(Damage *damage, Rect rect) {
    if (rect_is_empty(rect)) {
        return;
    }
    if (damage->count == DAMAGE_RECT_MAX) {
        rect = rect_union(rect, take(damage, cheapest_to_join(damage, rect)));
    }
    for (int32_t i = damage->count - 1; i >= 0; i--) {
        if (rect_touches(rect, damage->rects[i]) && worth_joining(rect, damage->rects[i])) {
            if (rect_holds(damage->rects[i], rect)) {
                return;
            }
            rect = rect_union(rect, take(damage, i));
            i = damage->count; /* it has grown, and may now join one that it passed */
        }
    }
    damage->rects[damage->count++] = rect;
}
