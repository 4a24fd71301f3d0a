/* Brings the damaged pixels up to date. The backdrop holds the still items alone. A part of the
 * frame is a copy of it, then the other items, and among them any still item that comes after one
 * of those and may hide it. */
#include "raster/rect_index.h"
#include "raster/stage_state.h"

/* Paints the item once for each of the rectangles `near` that it touches, or just once if one
 * holds it all. With `covered`, notes there how much of each rectangle it may have painted. */
static void paint_within(const Drawing *drawing, Canvas *canvas, const Rect *rects, RectSet near,
                         Rect *covered) {
    for (RectSet left = near & (near - 1) ? near : 0; left != 0;) {
        int32_t r = rect_set_take(&left);
        if (rect_holds(rects[r], drawing->bounds)) {
            near = 1U << r;
            break;
        }
    }
    while (near != 0) {
        int32_t r = rect_set_take(&near);
        if (rect_touches(rects[r], drawing->bounds)) {
            canvas->clip = rects[r];
            shapes_paint(drawing->first, drawing->end, canvas);
            if (covered) {
                covered[r] = rect_union(covered[r], rect_intersection(rects[r], drawing->bounds));
            }
        }
    }
}

static void repaint_backdrop(const Stage *stage, const Rect *rects, int32_t count) {
    Canvas canvas = stage->backdrop_canvas;
    RectIndex index;
    rect_index_build(&index, rects, count, canvas.area);
    for (int32_t i = 0; i < stage->order->count; i++) {
        const Drawing *drawing = &stage->order->items[i]->drawing;
        RectSet near = drawing->layer == LAYER_STILL ? rect_index_near(&index, drawing->bounds) : 0;
        if (near != 0) {
            paint_within(drawing, &canvas, rects, near, NULL);
        }
    }
}

static Rect in_world(const Stage *stage, Rect rect) {
    return rect_moved(rect, -stage->options.shake_x, -stage->options.shake_y);
}

static void paint_over_backdrop(const Stage *stage, const Rect *rects, int32_t count,
                                int32_t item_count) {
    Canvas world = stage->shaken;
    Canvas overlay = stage->unshaken;
    Rect world_rects[RECT_INDEX_MAX];
    Rect covered[RECT_INDEX_MAX]; /* by moving items so far */
    RectSet any_covered = 0;
    for (int32_t r = 0; r < count; r++) {
        world_rects[r] = in_world(stage, rects[r]);
        covered[r] = RECT_NONE;
    }
    RectIndex index;
    rect_index_build(&index, world_rects, count, world.area);
    for (int32_t i = 0; i < item_count; i++) {
        const Drawing *drawing = &stage->order->items[i]->drawing;
        if (drawing->layer == LAYER_STILL) {
            RectSet near = any_covered ? rect_index_near(&index, drawing->bounds) & any_covered : 0;
            if (near != 0) {
                paint_within(drawing, &world, covered, near, NULL);
            }
        } else if (drawing->layer == LAYER_MOVING) {
            RectSet near = rect_index_near(&index, drawing->bounds);
            if (near != 0) {
                paint_within(drawing, &world, world_rects, near, covered);
                any_covered |= near;
            }
        } else {
            RectSet near = rect_index_near(&index, in_world(stage, drawing->bounds));
            if (near != 0) {
                paint_within(drawing, &overlay, rects, near, NULL);
            }
        }
    }
}

/* Paints the first `item_count` items within the damage, over a fresh copy of the backdrop. */
static void repaint_damage(const Stage *stage, const Damage *damage, int32_t item_count) {
    for (int32_t r = 0; r < damage->count; r += RECT_INDEX_MAX) {
        int32_t count = int_min(damage->count - r, RECT_INDEX_MAX);
        bool copied = stage->reshaken && r == 0;
        for (int32_t i = r; i < r + count && !copied; i++) {
            raster_copy(&stage->shaken, &stage->backdrop_canvas, in_world(stage, damage->rects[i]));
        }
        paint_over_backdrop(stage, damage->rects + r, count, item_count);
    }
}

/* Every pixel has moved. Only the items that a still one may hide need their damage worked out. */
static void repaint_shaken(const Stage *stage, Damage *damage) {
    Item *const *items = stage->order->items;
    int32_t past_still = stage->order->count;
    while (past_still > 0 && items[past_still - 1]->drawing.layer != LAYER_STILL) {
        past_still--;
    }
    damage->count = 0;
    for (int32_t i = 0; i < past_still; i++) {
        if (items[i]->drawing.layer != LAYER_STILL) {
            Rect rect = rect_moved(items[i]->drawing.bounds, stage->options.shake_x,
                                   stage->options.shake_y);
            damage_add(damage, rect_intersection(rect, stage->unshaken.area));
        }
    }
    raster_copy(&stage->shaken, &stage->backdrop_canvas, stage->shaken.area);
    repaint_damage(stage, damage, past_still);
    for (int32_t i = past_still; i < stage->order->count; i++) {
        const Drawing *drawing = &items[i]->drawing;
        shapes_paint(drawing->first, drawing->end, stage_canvas(stage, drawing->layer));
    }
    damage->count = 1;
    damage->rects[0] = stage->unshaken.area;
}

void stage_repaint(Stage *stage) {
    const Damage *backdrop = &stage->changes.backdrop;
    for (int32_t r = 0; r < backdrop->count; r += RECT_INDEX_MAX) {
        repaint_backdrop(stage, backdrop->rects + r, int_min(backdrop->count - r, RECT_INDEX_MAX));
    }
    if (stage->reshaken) {
        repaint_shaken(stage, &stage->changes.frame);
    } else {
        repaint_damage(stage, &stage->changes.frame, stage->order->count);
    }
}
