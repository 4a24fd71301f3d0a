/* Collects each frame's items and keeps their shapes. */
#include "raster/painter.h"
#include "raster/stage_state.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Bytes, for some 10,000 quads. A frame that needs more is painted as under `redraw`. */
    POOL_SIZE = 512 * 1024,
    MARGIN_PER_HEIGHT = 40,
};

Stage *stage_create(int32_t width, int32_t height, Depth depth) {
    Stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        return NULL;
    }
    int32_t margin = height / MARGIN_PER_HEIGHT;
    stage->margin = margin;
    int32_t side = (margin + 15) & ~15; /* so that unshaken rows are aligned as the frame's are */
    stage->pool = malloc(POOL_SIZE);
    stage->spare_pool = malloc(POOL_SIZE);
    if (!stage->pool || !stage->spare_pool ||
        !frame_create(&stage->backdrop, width + 2 * side, height + 2 * margin, depth)) {
        stage_destroy(stage);
        return NULL;
    }
    stage->backdrop_canvas = canvas_of(&stage->backdrop, side, margin);
    stage->backdrop_canvas.clip = (Rect){-margin, -margin, width + margin, height + margin};
    stage->order = &stage->orders[0];
    stage->last_order = &stage->orders[1];
    stage_forget(stage);
    return stage;
}

void stage_destroy(Stage *stage) {
    if (stage) {
        frame_destroy(&stage->backdrop);
        free(stage->pool);
        free(stage->spare_pool);
        free(stage);
    }
}

int32_t stage_margin(const Stage *stage) {
    return stage->margin;
}

void stage_forget(Stage *stage) {
    stage->now++;
    stage->stale = true;
    stage->order->count = 0;
    stage->free = stage->pool;
    stage->compact_at = stage->pool + POOL_SIZE / 2;
}

/* Moves the last frame's shapes to the other pool, and so frees all the rest. */
static void compact_pool(Stage *stage) {
    uint8_t *pool = stage->spare_pool;
    size_t used = 0;
    for (int32_t i = 0; i < stage->order->count; i++) {
        Drawing *drawing = &stage->order->items[i]->drawing;
        size_t size = (size_t)((const uint8_t *)drawing->end - (const uint8_t *)drawing->first);
        drawing->first = memcpy(pool + used, drawing->first, size);
        used += size;
        drawing->end = (const Shape *)(pool + used);
    }
    stage->spare_pool = stage->pool;
    stage->pool = pool;
    stage->free = pool + used;
    stage->compact_at = stage->free + (POOL_SIZE - used) / 3;
}

void stage_begin(Stage *stage, const Frame *frame, StageOptions options) {
    options.shake_x = int_clamp(options.shake_x, -stage->margin, stage->margin);
    options.shake_y = int_clamp(options.shake_y, -stage->margin, stage->margin);
    stage->reshaken =
        options.shake_x != stage->options.shake_x || options.shake_y != stage->options.shake_y;
    stage->options = options;
    stage->shaken = canvas_of(frame, options.shake_x, options.shake_y);
    stage->unshaken = canvas_of(frame, 0, 0);
    stage->direct = NULL;
    if (options.redraw) {
        stage_forget(stage);
        stage->direct = stage->always_keep ? NULL : &stage->shaken;
    } else if (stage->free > stage->compact_at) {
        compact_pool(stage);
    }
    Order *last = stage->order;
    stage->order = stage->last_order;
    stage->order->count = 0;
    stage->last_order = last;
    stage->now++;
    changes_begin(stage);
}

static void close_item(Stage *stage) {
    Drawing *drawing = &stage->open->drawing;
    drawing->end = (const Shape *)stage->free;
    stage->open = NULL;
    if (!changes_drawn(stage, &stage->replaced, drawing, stage->replaced_rank)) {
        stage->free -= (const uint8_t *)drawing->end - (const uint8_t *)drawing->first;
        *drawing = stage->replaced;
    }
}

bool stage_item(Stage *stage, int32_t id, Layer layer, const void *cache_key, size_t key_size) {
    if (stage->direct) {
        stage->direct = stage_canvas(stage, layer);
        return true;
    }
    if (stage->open) {
        close_item(stage);
    }
    Item *item = &stage->items[id];
    bool known = item->named_at == stage->now - 1;
    int32_t old_rank = item->rank;
    item->named_at = stage->now;
    item->rank = stage->order->count++;
    stage->order->items[item->rank] = item;
    if (known && cache_key && item->key_size == key_size && item->drawing.layer == layer &&
        same_bytes(item->cache_key, cache_key, key_size)) {
        changes_kept(stage, &item->drawing, old_rank);
        return false;
    }
    item->key_size = NO_CACHE_KEY;
    if (cache_key && key_size <= sizeof item->cache_key) {
        item->key_size = key_size;
        memcpy(item->cache_key, cache_key, key_size);
    }
    const Shape *start = (const Shape *)stage->free;
    Drawing empty = {start, start, RECT_NONE, layer};
    stage->replaced = known ? item->drawing : empty;
    stage->replaced_rank = known ? old_rank : -1;
    item->drawing = empty;
    stage->open = item;
    return true;
}

/* The pool is full: paints the items so far, and goes on as under `redraw`. */
static void spill(Stage *stage) {
    stage->open->drawing.end = (const Shape *)stage->free;
    stage->open = NULL;
    for (int32_t i = 0; i < stage->order->count; i++) {
        const Drawing *drawing = &stage->order->items[i]->drawing;
        stage->direct = stage_canvas(stage, drawing->layer);
        shapes_paint(drawing->first, drawing->end, stage->direct);
    }
    stage_forget(stage);
}

/* Takes the shape that was just written at stage->free. */
ALWAYS_INLINE void add_shape(Stage *stage) {
    const Shape *shape = (const Shape *)stage->free;
    if (stage->direct) {
        shapes_paint(shape, shape_next(shape), stage->direct);
        return;
    }
    Drawing *drawing = &stage->open->drawing;
    if (!rect_holds(drawing->bounds, shape_bounds(shape))) {
        drawing->bounds = rect_union(drawing->bounds, shape_bounds(shape));
    }
    stage->free += shape_size(shape);
    if (stage->free > stage->pool + (POOL_SIZE - SHAPE_SIZE_MAX)) {
        spill(stage);
    }
}

__attribute__((noinline)) static void keep_polygon(Stage *stage, const Point *corners,
                                                   int32_t count, Colour colour) {
    if (shape_polygon((Shape *)stage->free, corners, count, colour)) {
        add_shape(stage);
    }
}

static bool corners_fit(int32_t count) {
    return count >= 3 && count <= STAGE_CORNER_MAX;
}

void stage_polygon(Stage *stage, const Point *corners, int32_t count, Colour colour) {
    if (!corners_fit(count)) {
        return;
    }
    if (!stage->direct) {
        keep_polygon(stage, corners, count, colour);
    } else {
        stage->direct->painter->polygon(stage->direct, corners, count, colour);
    }
}

void stage_stencilled(Stage *stage, const Point *corners, int32_t count, Colour colour,
                      Pattern pattern) {
    if (corners_fit(count) &&
        shape_stencilled((Shape *)stage->free, corners, count, colour, pattern)) {
        add_shape(stage);
    }
}

void stage_rect(Stage *stage, Rect rect, Colour colour) {
    if (shape_rect((Shape *)stage->free, rect, colour)) {
        add_shape(stage);
    }
}

void stage_bitmap(Stage *stage, int32_t left, int32_t top, const uint16_t *rows, int32_t height,
                  int32_t scale, Colour colour) {
    if (shape_bitmap((Shape *)stage->free, left, top, rows, height, scale, colour)) {
        add_shape(stage);
    }
}

const Damage *stage_end(Stage *stage) {
    Damage *painted = &stage->changes.frame;
    if (stage->direct) {
        painted->count = 1;
        painted->rects[0] = stage->unshaken.area;
        return painted;
    }
    if (stage->open) {
        close_item(stage);
    }
    changes_end(stage);
    stage_repaint(stage);
    stage->stale = false;
    return painted;
}

void stage_visit(const Stage *stage, ShapeVisitor *visit, void *context) {
    for (int32_t i = 0; i < stage->order->count; i++) {
        const Item *item = stage->order->items[i];
        for (const Shape *shape = item->drawing.first; shape != item->drawing.end;
             shape = shape_next(shape)) {
            visit(context, (int32_t)(item - stage->items), item->drawing.layer, shape);
        }
    }
}

void stage_always_keep(Stage *stage) {
    stage->always_keep = true;
}
