/* A frame's full list of polygons, as plain corners that any renderer can take. It has the scene's
 * and the HUD's polygons and rectangles, all solid, and no text. */
#pragma once

#include "game.h"

typedef struct {
    Point *corners; /* a rectangle has all four, from its top left */
    int32_t count;
    Colour colour;
    bool is_rect;
    bool inside; /* wholly within the frame, so that it needs no clipping */
} Polygon;

typedef struct {
    Polygon *polygons;
    Point *corners;
    int32_t count, corner_count;
} PolygonList;

/* Draws the match on `display`, which should be used for nothing else. */
PolygonList polygon_list_of(const Display *display, const Match *match);
void polygon_list_destroy(PolygonList *list);

static inline Rect polygon_rect(const Polygon *rect) {
    return (Rect){rect->corners[0].x >> SUBPIXEL_BITS, rect->corners[0].y >> SUBPIXEL_BITS,
                  rect->corners[2].x >> SUBPIXEL_BITS, rect->corners[2].y >> SUBPIXEL_BITS};
}
