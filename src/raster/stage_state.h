/* This is the stage's private state. stage.c collects a frame's items, changes.c finds where they
 * differ from the last frame's, and repaint.c brings those pixels up to date. */
#pragma once

#include "raster/shape.h"
#include "raster/stage.h"

#include <string.h>

/* A drawing is the list of shapes that an item had in one frame. */
typedef struct {
    const Shape *first, *end;
    Rect bounds; /* The bounds hold all the shapes, or are RECT_NONE. */
    Layer layer;
} Drawing;

typedef struct {
    Drawing drawing;
    uint32_t named_at; /* This was the last frame to name the item. */
    int32_t rank;      /* This was the item's position in that frame's order. */
    size_t key_size;   /* This is NO_CACHE_KEY if the item had no key. */
    uint32_t cache_key[STAGE_CACHE_KEY_MAX / sizeof(uint32_t)];
} Item;

#define NO_CACHE_KEY SIZE_MAX

typedef struct {
    int32_t count;
    Item *items[STAGE_ITEM_MAX];
} Order;

/* Changes records where this frame differs from the last one. */
typedef struct {
    Damage backdrop;
    Damage frame;
    /* These are the highest old ranks among the items that have kept their order so far. */
    int32_t still_rank, any_rank;
} Changes;

struct Stage {
    Frame backdrop;
    int32_t margin;
    Canvas backdrop_canvas;
    Canvas shaken, unshaken; /* The world draws on the first, and overlays on the second. */
    StageOptions options;
    bool always_keep;

    uint32_t now;  /* This counts frames. Skipping a number forgets every item. */
    bool stale;    /* Neither the backdrop nor the frame can be trusted. */
    bool reshaken; /* The shake differs from the last frame's. */
    Order *order, *last_order;
    Changes changes;

    Item *open;       /* This item's shapes are arriving. It may be NULL. */
    Drawing replaced; /* The open item had this in the last frame. It is empty for a new item. */
    int32_t replaced_rank;
    const Canvas *direct; /* Under `redraw`, shapes are painted straight onto this canvas. */

    /* Shapes are added at `free`. Now and then the live ones move to the other pool. */
    uint8_t *pool, *spare_pool;
    uint8_t *free, *compact_at;

    Order orders[2];
    Item items[STAGE_ITEM_MAX];
};

/* Compares short blocks, such as cache keys and shapes, a word at a time. The memcmp of a small C
 * library compares a byte at a time. */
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

/* Records that the next item has the same shapes as in the last frame, where it had `old_rank`. */
void changes_kept(Stage *stage, const Drawing *drawing, int32_t old_rank);

/* Records that the next item was drawn again. Returns false if its shapes are unchanged. */
bool changes_drawn(Stage *stage, const Drawing *old, const Drawing *drawing, int32_t old_rank);

/* Adds damage for the items that the last frame had and this frame lacks. */
void changes_end(Stage *stage);

/* Paints what `changes` covers, and leaves in changes.frame all that it painted. */
void stage_repaint(Stage *stage);
