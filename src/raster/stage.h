/* The stage is a display list that repaints only what changed.
 *
 * Each frame, the caller names every item from back to front and gives the shapes of those that the
 * stage asks for. The pixels are always those of painting every shape in order, so an item's layer
 * changes the cost and never the picture. Still items must cover the whole frame and its margin. */
#pragma once

#include "raster/damage.h"
#include "raster/raster.h"

enum {
    STAGE_ITEM_MAX = 1024,    /* Ids are below this. Use each at most once a frame. */
    STAGE_CACHE_KEY_MAX = 64, /* bytes */
    STAGE_CORNER_MAX = RASTER_CORNER_MAX,
    STAGE_DAMAGE_MAX = DAMAGE_RECT_MAX,
};

typedef enum {
    LAYER_STILL,   /* The item seldom changes, so it is kept painted in a backdrop. */
    LAYER_MOVING,  /* The item is painted over a copy of the backdrop. */
    LAYER_OVERLAY, /* The item is never shaken, and must follow all still and moving items. */
} Layer;

typedef struct {
    /* With this set, the stage asks for every item, paints it at once and caches nothing. That
     * suits a moving camera, and gives tests a reference picture. */
    bool redraw;
    /* The shake is in pixels, up to stage_margin. It moves patterns too. */
    int32_t shake_x, shake_y;
} StageOptions;

typedef struct Stage Stage;

/* Creates a stage for frames of this size and depth. Returns NULL if memory is short. */
Stage *stage_create(int32_t width, int32_t height, Depth depth);
void stage_destroy(Stage *stage);

/* Returns how far outside the frame, in pixels, a shake can show. */
int32_t stage_margin(const Stage *stage);

/* Forgets every item, as when the island changes or the frame's pixels were lost. */
void stage_forget(Stage *stage);

/* `frame` must still hold what the last stage_end left in it, unless stage_forget was called. */
void stage_begin(Stage *stage, const Frame *frame, StageOptions options);

/* Names the next item. `cache_key` holds everything that its shapes depend on. Returns true if the
 * caller must now give the shapes, and false if the last frame had them under an equal key. With a
 * NULL key the stage always asks for the shapes, and compares them with the last frame's. */
bool stage_item(Stage *stage, int32_t id, Layer layer, const void *cache_key, size_t key_size);

/* Adds a convex polygon, clockwise on screen. An anticlockwise one faces away and paints nothing.
 * Rounding may leave it slightly concave. It is skipped unless it has 3 to STAGE_CORNER_MAX
 * corners, all within RASTER_REACH. */
void stage_polygon(Stage *stage, const Point *corners, int32_t count, Colour colour);
void stage_stencilled(Stage *stage, const Point *corners, int32_t count, Colour colour,
                      Pattern pattern);
void stage_rect(Stage *stage, Rect rect, Colour colour);

/* Adds a bitmap up to 16 bits wide, with bit 0 on the left. A set bit is `scale` pixels square.
 * `rows` must stay in place and unchanged while the stage holds the item. */
void stage_bitmap(Stage *stage, int32_t left, int32_t top, const uint16_t *rows, int32_t height,
                  int32_t scale, Colour colour);

/* Brings the frame up to date, and returns the parts of it that were painted. */
const Damage *stage_end(Stage *stage);

/* stage_visit gives benchmarks and tests every shape of the last frame, in order and unshaken. A
 * frame drawn with `redraw` has no shapes, unless stage_always_keep was called before it. */
typedef void ShapeVisitor(void *context, int32_t id, Layer layer, const Shape *shape);
void stage_visit(const Stage *stage, ShapeVisitor *visit, void *context);
void stage_always_keep(Stage *stage);
