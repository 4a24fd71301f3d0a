/* Inside the stage. stage.c collects a frame's items, changes.c finds where they differ from the
 * last frame's, and repaint.c brings those pixels up to date. */
#pragma once

#include "raster/shape.h"
#include "raster/stage.h"

#include <string.h>

/* An item as one frame had it. */
typedef struct {
    const Shape *first, *end;
    Rect bounds; /* of all the shapes, or RECT_NONE */
    Layer layer;
} Drawing;

typedef struct {
    Drawing drawing;
    uint32_t named_at; /* the last frame that had it */
    int32_t rank;      /* its place in that frame's order */
    size_t key_size;   /* NO_CACHE_KEY when it had none */
    uint32_t cache_key[STAGE_CACHE_KEY_MAX / sizeof(uint32_t)];
} Item;

#define NO_CACHE_KEY SIZE_MAX

typedef struct {
    int32_t count;
    Item *items[STAGE_ITEM_MAX];
} Order;

/* Where this frame differs from the last. */
typedef struct {
    Damage backdrop;
    Damage frame;
    /* The highest old rank among the items that have kept their order so far. */
    int32_t still_rank, any_rank;
} Changes;

struct Stage {
    Frame backdrop;
    int32_t margin;
    Canvas backdrop_canvas;
    Canvas shaken, unshaken; /* the frame, as the world and as the overlay see it */
    StageOptions options;
    bool always_keep;

    uint32_t now;  /* counts frames; skips one to forget every item */
    bool stale;    /* neither the backdrop nor the frame can be trusted */
    bool reshaken; /* the shake differs from the last frame's */
    Order *order, *last_order;
    Changes changes;

    Item *open;       /* the item whose shapes are arriving, or NULL */
    Drawing replaced; /* what the last frame had for it; no shapes when it is new */
    int32_t replaced_rank;
    const Canvas *direct; /* under `redraw`, where the open item's shapes go */

    /* Shapes are added at `free`. Now and then the live ones move to the other pool. */
    uint8_t *pool, *spare_pool;
    uint8_t *free, *compact_at;

    Order orders[2];
    Item items[STAGE_ITEM_MAX];
};

/* memcmp, for the short and mostly whole-word blocks that looks and shapes are. Small C libraries
 * compare a byte at a time. */
ALWAYS_INLINE bool same_bytes(const void *a, const void *b, size_t size) {
    const uint8_t *in_a = a;
    const uint8_t *in_b = b;
    for (const uint8_t *end = in_a + size / 4 * 4; in_a != end; in_a += 4, in_b += 4) {
        uint32_t words[2];
        memcpy(&words[0], in_a, 4);
        memcpy(&words[1], in_b, 4);
        if (words[0] != words[1]) {
            return false;
        }
    }
    return size % 4 == 0 || memcmp(in_a, in_b, size % 4) == 0;
}

static inline const Canvas *stage_canvas(const Stage *stage, Layer layer) {
    return layer == LAYER_OVERLAY ? &stage->unshaken : &stage->shaken;
}

void changes_begin(Stage *stage);

/* The next item has the shapes that it had in the last frame, where its place was `old_rank`. */
void changes_kept(Stage *stage, const Drawing *drawing, int32_t old_rank);

/* The next item was drawn again. Returns false when its shapes came out the same. */
bool changes_drawn(Stage *stage, const Drawing *old, const Drawing *drawing, int32_t old_rank);

/* Adds the items that have gone. */
void changes_end(Stage *stage);

/* Paints what `changes` covers, and leaves in changes.frame all that it painted. */
void stage_repaint(Stage *stage);
