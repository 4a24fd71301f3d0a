#include "raster/shape.h"

#include "raster/painter.h"

#include <string.h>

/* What a bitmap keeps in place of corners. */
typedef struct {
    int32_t height, scale;
    const uint16_t *rows;
} Bitmap;

enum { BITMAP_SLOTS = 2 };
_Static_assert(sizeof(Bitmap) <= BITMAP_SLOTS * sizeof(Point), "a bitmap must fit its slots");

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
    rect = rect_intersection(rect, RECT_IN_REACH);
    return shape_describe(shape, SHAPE_RECT, 0, colour, (Extent){rect, 0});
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
    return shape_describe(shape, SHAPE_BITMAP, BITMAP_SLOTS, colour, (Extent){bounds, 0});
}

static Pattern shape_pattern(const Shape *stencilled) {
    Pattern pattern;
    memcpy(&pattern, &stencilled->corners[stencilled->slots - 1], sizeof pattern);
    return pattern;
}

__attribute__((noinline)) static void paint_other(const Canvas *canvas, const Shape *shape) {
    if (shape->kind == SHAPE_STENCILLED) {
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
    void (*paint_polygon)(const Canvas *, const Shape *) = canvas->painter->shape;
    for (const Shape *shape = first; shape != end; shape = shape_next(shape)) {
        if (!rect_touches(shape_bounds(shape), clip)) {
            continue;
        }
        if (shape->kind == SHAPE_POLYGON) {
            paint_polygon(canvas, shape);
        } else {
            paint_other(canvas, shape);
        }
    }
}
