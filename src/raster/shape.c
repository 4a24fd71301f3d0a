#include "raster/shape.h"

#include "raster/rect.h"

#include <string.h>

/* What a bitmap keeps in place of corners. */
typedef struct {
    int32_t height, scale;
    const uint16_t *rows;
} Bitmap;

enum { BITMAP_SLOTS = 2 };
_Static_assert(sizeof(Bitmap) <= BITMAP_SLOTS * sizeof(Point), "a bitmap must fit its slots");

static bool describe(Shape *shape, ShapeKind kind, int32_t slots, Colour colour, Rect bounds) {
    shape->kind = (uint8_t)kind;
    shape->slots = (uint8_t)slots;
    shape->colour = colour;
    shape->left = (int16_t)bounds.left;
    shape->top = (int16_t)bounds.top;
    shape->right = (int16_t)bounds.right;
    shape->bottom = (int16_t)bounds.bottom;
    return !rect_is_empty(bounds);
}

static Rect within_reach(void) {
    return (Rect){-RASTER_REACH, -RASTER_REACH, RASTER_REACH, RASTER_REACH};
}

bool shape_polygon(Shape *shape, const Point *corners, int32_t count, Colour colour) {
    if (count < 3 || count > RASTER_CORNER_MAX) {
        return false;
    }
    Point from = corners[count - 1];
    Point low = from;
    Point high = from;
    uint64_t twice_area = 0; /* unsigned, since corners out of reach may overflow it */
    for (int32_t i = 0; i < count; i++) {
        Point to = corners[i];
        shape->corners[i] = to;
        twice_area += (uint64_t)((int64_t)from.x * to.y) - (uint64_t)((int64_t)to.x * from.y);
        low = (Point){int_min(low.x, to.x), int_min(low.y, to.y)};
        high = (Point){int_max(high.x, to.x), int_max(high.y, to.y)};
        from = to;
    }
    if ((int64_t)twice_area <= 0 || int_min(low.x, low.y) < -RASTER_REACH * SUBPIXEL ||
        int_max(high.x, high.y) > RASTER_REACH * SUBPIXEL) {
        return false;
    }
    return describe(shape, SHAPE_POLYGON, count, colour,
                    (Rect){raster_pixel_from(low.x), raster_pixel_from(low.y),
                           raster_pixel_from(high.x), raster_pixel_from(high.y)});
}

bool shape_stencilled(Shape *shape, const Point *corners, int32_t count, Colour colour,
                      Pattern pattern) {
    if (!shape_polygon(shape, corners, count, colour)) {
        return false;
    }
    shape->kind = SHAPE_STENCILLED;
    memcpy(&shape->corners[shape->slots++], &pattern, sizeof pattern);
    return true;
}

bool shape_rect(Shape *shape, Rect rect, Colour colour) {
    rect = rect_intersection(rect, within_reach());
    return describe(shape, SHAPE_RECT, 0, colour, rect);
}

bool shape_bitmap(Shape *shape, int32_t left, int32_t top, const uint16_t *rows, int32_t height,
                  int32_t scale, Colour colour) {
    uint32_t columns = 0;
    for (int32_t row = 0; row < height; row++) {
        columns |= rows[row];
    }
    if (columns == 0) {
        return false;
    }
    Rect bounds = {left, top, left + (32 - __builtin_clz(columns)) * scale, top + height * scale};
    Bitmap bitmap = {height, scale, rows};
    memset(shape->corners, 0, BITMAP_SLOTS * sizeof(Point));
    memcpy(shape->corners, &bitmap, sizeof bitmap);
    return describe(shape, SHAPE_BITMAP, BITMAP_SLOTS, colour, bounds) &&
           rect_holds(within_reach(), bounds);
}

Pattern shape_pattern(const Shape *stencilled) {
    Pattern pattern;
    memcpy(&pattern, &stencilled->corners[stencilled->slots - 1], sizeof pattern);
    return pattern;
}

static void paint(const Shape *shape, const Canvas *canvas) {
    if (shape->kind == SHAPE_POLYGON) {
        raster_polygon(canvas, shape->corners, shape->slots, shape->colour);
    } else if (shape->kind == SHAPE_STENCILLED) {
        raster_stencilled(canvas, shape->corners, shape_corner_count(shape), shape->colour,
                          shape_pattern(shape));
    } else if (shape->kind == SHAPE_RECT) {
        raster_rect(canvas, shape_bounds(shape), shape->colour);
    } else {
        Bitmap bitmap;
        memcpy(&bitmap, shape->corners, sizeof bitmap);
        raster_bitmap(canvas, shape->left, shape->top, bitmap.rows, bitmap.height, bitmap.scale,
                      shape->colour);
    }
}

void shapes_paint(const Shape *first, const Shape *end, const Canvas *canvas) {
    Rect clip = canvas->clip;
    for (const Shape *shape = first; shape != end; shape = shape_next(shape)) {
        if (rect_touches(shape_bounds(shape), clip)) {
            paint(shape, canvas);
        }
    }
}
