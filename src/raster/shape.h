/* A Shape is a drawing command that is stored, to be painted later. Shapes lie end to end in memory
 * and have no padding, so equal bytes mean equal pixels. */
#pragma once

#include "raster/measure.h"
#include "raster/rect.h"

typedef enum { SHAPE_POLYGON, SHAPE_STENCILLED, SHAPE_RECT, SHAPE_BITMAP } ShapeKind;

struct Shape {
    uint8_t kind;  /* a ShapeKind */
    uint8_t slots; /* This many entries of `corners` hold corners or the kind's other data. */
    Colour colour;
    int16_t left, top, right, bottom; /* These bounds hold every pixel of the shape. */
    int32_t top_corner;
    Point corners[];
};

enum { SHAPE_SIZE_MAX = sizeof(Shape) + (RASTER_CORNER_MAX + 1) * sizeof(Point) };

ALWAYS_INLINE bool shape_describe(Shape *shape, ShapeKind kind, int32_t slots, Colour colour,
                                  Extent extent) {
    Rect bounds = extent.bounds;
    shape->kind = (uint8_t)kind;
    shape->top_corner = extent.top_corner;
    shape->slots = (uint8_t)slots;
    shape->colour = colour;
    shape->left = (int16_t)bounds.left;
    shape->top = (int16_t)bounds.top;
    shape->right = (int16_t)bounds.right;
    shape->bottom = (int16_t)bounds.bottom;
    return !rect_is_empty(bounds) && rect_holds(RECT_IN_REACH, bounds);
}

/* The next four write up to SHAPE_SIZE_MAX bytes, and return false if there is nothing to paint. */
ALWAYS_INLINE bool shape_polygon(Shape *shape, const Point *corners, int32_t count, Colour colour) {
    return shape_describe(shape, SHAPE_POLYGON, count, colour,
                          polygon_measure(corners, count, shape->corners));
}

bool shape_stencilled(Shape *shape, const Point *corners, int32_t count, Colour colour,
                      Pattern pattern);
bool shape_rect(Shape *shape, Rect rect, Colour colour);
bool shape_bitmap(Shape *shape, int32_t left, int32_t top, const uint16_t *rows, int32_t height,
                  int32_t scale, Colour colour);

static inline size_t shape_size(const Shape *shape) {
    return sizeof(Shape) + shape->slots * sizeof(Point);
}

static inline const Shape *shape_next(const Shape *shape) {
    return (const Shape *)&shape->corners[shape->slots];
}

static inline Rect shape_bounds(const Shape *shape) {
    return (Rect){shape->left, shape->top, shape->right, shape->bottom};
}

static inline Extent shape_extent(const Shape *polygon) {
    return (Extent){shape_bounds(polygon), polygon->top_corner};
}

/* The shape must be a polygon, which may be stencilled. */
static inline int32_t shape_corner_count(const Shape *shape) {
    return shape->slots - (shape->kind == SHAPE_STENCILLED);
}

/* Paints the shapes from `first` up to `end`. */
void shapes_paint(const Shape *first, const Shape *end, const Canvas *canvas);
