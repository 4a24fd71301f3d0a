/* Finds where a frame's items differ from the last frame's. A pixel needs no painting when the same
 * shapes cover it in the same order, so each shape that came, went or was overtaken is damage. */
#include "raster/rect.h"
#include "raster/stage_state.h"

static void damage_frame(Stage *stage, Layer layer, Rect rect) {
    if (stage->reshaken) {
        return; /* all of it will be painted */
    }
    if (layer != LAYER_OVERLAY) {
        rect = rect_moved(rect, stage->options.shake_x, stage->options.shake_y);
    }
    damage_add(&stage->changes.frame, rect_intersection(rect, stage->unshaken.area));
}

static void damage_layer(Stage *stage, Layer layer, Rect rect) {
    if (layer == LAYER_STILL) {
        damage_add(&stage->changes.backdrop, rect_intersection(rect, stage->backdrop_canvas.clip));
    } else {
        damage_frame(stage, layer, rect);
    }
}

void changes_begin(Stage *stage) {
    Changes *changes = &stage->changes;
    changes->backdrop.count = 0;
    changes->frame.count = 0;
    changes->still_rank = -1;
    changes->any_rank = -1;
    if (stage->stale) {
        damage_add(&changes->backdrop, stage->backdrop_canvas.clip);
        damage_add(&changes->frame, stage->unshaken.area);
    }
}

void changes_kept(Stage *stage, const Drawing *drawing, int32_t old_rank) {
    Changes *changes = &stage->changes;
    if (drawing->layer == LAYER_STILL) {
        if (old_rank < changes->still_rank) {
            damage_layer(stage, LAYER_STILL, drawing->bounds);
            return;
        }
        changes->still_rank = old_rank;
    }
    if (old_rank < changes->any_rank) {
        damage_frame(stage, drawing->layer, drawing->bounds);
    } else {
        changes->any_rank = old_rank;
    }
}

static bool same_shape(const Shape *a, const Shape *b) {
    return a->slots == b->slots && same_bytes(a, b, shape_size(a));
}

static bool same_shapes(const Drawing *a, const Drawing *b) {
    ptrdiff_t size = (const uint8_t *)a->end - (const uint8_t *)a->first;
    return size == (const uint8_t *)b->end - (const uint8_t *)b->first &&
           same_bytes(a->first, b->first, (size_t)size);
}

/* The bounds of the shapes that differ, taking the two lists side by side. */
static Rect difference(const Drawing *a, const Drawing *b) {
    Rect bounds = RECT_NONE;
    const Shape *in_a = a->first;
    const Shape *in_b = b->first;
    for (; in_a != a->end && in_b != b->end; in_a = shape_next(in_a), in_b = shape_next(in_b)) {
        if (!same_shape(in_a, in_b)) {
            bounds = rect_union(bounds, rect_union(shape_bounds(in_a), shape_bounds(in_b)));
        }
    }
    for (; in_a != a->end; in_a = shape_next(in_a)) {
        bounds = rect_union(bounds, shape_bounds(in_a));
    }
    for (; in_b != b->end; in_b = shape_next(in_b)) {
        bounds = rect_union(bounds, shape_bounds(in_b));
    }
    return bounds;
}

bool changes_drawn(Stage *stage, const Drawing *old, const Drawing *drawing, int32_t old_rank) {
    bool comparable = old_rank >= 0 && old->layer == drawing->layer;
    if (comparable && same_shapes(old, drawing)) {
        changes_kept(stage, drawing, old_rank);
        return false;
    }
    if (comparable && drawing->layer != LAYER_MOVING) {
        /* Seldom does all of it change: one digit of a clock, the cracks on a plate. */
        changes_kept(stage, drawing, old_rank);
        damage_layer(stage, drawing->layer, difference(old, drawing));
    } else if (comparable && rect_touches(old->bounds, drawing->bounds)) {
        damage_frame(stage, LAYER_MOVING, rect_union(old->bounds, drawing->bounds));
    } else {
        damage_layer(stage, old->layer, old->bounds);
        damage_layer(stage, drawing->layer, drawing->bounds);
    }
    return true;
}

void changes_end(Stage *stage) {
    for (int32_t i = 0; i < stage->last_order->count; i++) {
        const Item *item = stage->last_order->items[i];
        if (item->named_at != stage->now) {
            damage_layer(stage, item->drawing.layer, item->drawing.bounds);
        }
    }
    const Damage *backdrop = &stage->changes.backdrop;
    for (int32_t i = 0; i < backdrop->count; i++) {
        damage_frame(stage, LAYER_STILL, backdrop->rects[i]);
    }
}
