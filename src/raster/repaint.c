/* Brings the damaged pixels up to date. The backdrop holds the still items alone. A part of the
 * frame is a copy of it, then the other items, and among them any still item that comes after one
 * of those and may hide it. */
#include "raster/rect.h"
#include "raster/stage_state.h"

static void repaint_backdrop(const Stage *stage) {
    Canvas canvas = stage->backdrop_canvas;
    for (int32_t r = 0; r < stage->changes.backdrop.count; r++) {
        canvas.clip = stage->changes.backdrop.rects[r];
        for (int32_t i = 0; i < stage->order->count; i++) {
            const Drawing *drawing = &stage->order->items[i]->drawing;
            if (drawing->layer == LAYER_STILL && rect_touches(drawing->bounds, canvas.clip)) {
                shapes_paint(drawing->first, drawing->end, &canvas);
            }
        }
    }
}

static Rect in_world(const Stage *stage, Rect rect) {
    return rect_moved(rect, -stage->options.shake_x, -stage->options.shake_y);
}

static void repaint_rect(const Stage *stage, Rect rect) {
    Canvas world = stage->shaken;
    Canvas overlay = stage->unshaken;
    Rect world_rect = in_world(stage, rect);
    Rect covered = RECT_NONE;
    overlay.clip = rect;
    raster_copy(&world, &stage->backdrop_canvas, world_rect);
    for (int32_t i = 0; i < stage->order->count; i++) {
        const Drawing *drawing = &stage->order->items[i]->drawing;
        if (drawing->layer == LAYER_OVERLAY) {
            if (rect_touches(drawing->bounds, rect)) {
                shapes_paint(drawing->first, drawing->end, &overlay);
            }
            continue;
        }
        world.clip = drawing->layer == LAYER_STILL ? covered : world_rect;
        if (rect_touches(drawing->bounds, world.clip)) {
            shapes_paint(drawing->first, drawing->end, &world);
            covered = rect_union(covered, rect_intersection(drawing->bounds, world.clip));
        }
    }
}

void stage_repaint(Stage *stage) {
    Damage *damage = &stage->changes.frame;
    repaint_backdrop(stage);
    if (stage->reshaken) {
        raster_copy(&stage->shaken, &stage->backdrop_canvas, stage->shaken.area);
    }
    for (int32_t r = 0; r < damage->count; r++) {
        repaint_rect(stage, damage->rects[r]);
    }
    if (stage->reshaken) {
        damage->count = 1;
        damage->rects[0] = stage->unshaken.area;
    }
}
