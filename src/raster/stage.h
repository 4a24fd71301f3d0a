/* A painter's list that repaints only what changed.
 *
 * Each frame, the caller names every item from back to front and gives the shapes of those that the
 * stage asks for. The pixels are always those of painting every shape in order, so an item's layer
 * changes the cost and never the picture. Still items must cover the whole frame and its margin. */
#pragma once

#include "raster/damage.h"
#include "raster/raster.h"

enum {
    STAGE_ITEM_MAX = 1024,    /* ids are 0..STAGE_ITEM_MAX - 1, each used at most once a frame */
    STAGE_CACHE_KEY_MAX = 64, /* bytes */
    STAGE_CORNER_MAX = RASTER_CORNER_MAX,
    STAGE_DAMAGE_MAX = DAMAGE_RECT_MAX,
};

typedef enum {
    LAYER_STILL,   /* seldom changes: kept painted in a backdrop */
    LAYER_MOVING,  /* painted over a copy of the backdrop */
    LAYER_OVERLAY, /* as moving, but never shaken; comes after every item of the other two */
} Layer;

typedef struct {
    /* Paints straight into the frame from nothing: asks for every item and keeps none. For a
     * moving camera, and to check the other way against. */
    bool redraw;
    int32_t shake_x, shake_y; /* pixels, each within stage_margin; patterns move with it */
} StageOptions;

typedef struct Stage Stage;

/* For frames of this size and depth. NULL when memory is short. */
Stage *stage_create(int32_t width, int32_t height, Depth depth);
void stage_destroy(Stage *stage);

/* How far outside the frame, in pixels, a shake can show. */
int32_t stage_margin(const Stage *stage);

/* Forgets every item, as when the island changes or the frame's pixels were lost. */
void stage_forget(Stage *stage);

/* `frame` must still hold what the last stage_end left in it, unless stage_forget was called. */
void stage_begin(Stage *stage, const Frame *frame, StageOptions options);

/* Names the next item. `look` is everything that its shapes depend on. Returns true when the
 * shapes must follow, and false when the stage has them from an equal look in the last frame.
 * With a NULL look it always asks, and compares the shapes themselves. */
bool stage_item(Stage *stage, int32_t id, Layer layer, const void *cache_key, size_t key_size);

/* A convex polygon, clockwise on screen; one that runs the other way faces away and paints nothing.
 * Rounding may leave it slightly concave. It is skipped unless it has 3 to STAGE_CORNER_MAX
 * corners, all within RASTER_REACH. */
void stage_polygon(Stage *stage, const Point *corners, int32_t count, Colour colour);
void stage_stencilled(Stage *stage, const Point *corners, int32_t count, Colour colour,
                      Pattern pattern);
void stage_rect(Stage *stage, Rect rect, Colour colour);

/* A one-bit picture up to 16 wide, each set bit a square of `scale` pixels. Bit 0 is the leftmost.
 * `rows` must stay in place and unchanged while the stage holds the item. */
void stage_bitmap(Stage *stage, int32_t left, int32_t top, const uint16_t *rows, int32_t height,
                  int32_t scale, Colour colour);

/* Brings the frame up to date, and returns the parts of it that were painted. */
const Damage *stage_end(Stage *stage);

/* Shows `visit` every shape of the last frame in order, unshaken: for benchmarks and checks. The
 * stage has none after a frame drawn with `redraw`, unless stage_always_keep came before it. */
typedef void ShapeVisitor(void *context, int32_t id, Layer layer, const Shape *shape);
void stage_visit(const Stage *stage, ShapeVisitor *visit, void *context);
void stage_always_keep(Stage *stage);
