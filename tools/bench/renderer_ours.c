#include "renderer.h"

#include <string.h>

static Frame frame;
static Point corners[RENDERER_CORNER_MAX];

static Frame open_frame(int32_t width, int32_t height, Depth depth) {
    require(frame_create(&frame, width, height, depth), "no memory");
    return frame;
}

static void close_frame(void) {
    frame_destroy(&frame);
}

static void prepare(const PolygonList *list) {
    memcpy(corners, list->corners, (size_t)list->corner_count * sizeof(Point));
}

static void draw(const PolygonList *list) {
    Canvas canvas = canvas_of(&frame, 0, 0);
    const Point *next = corners;
    const Polygon *end = list->polygons + list->count;
    for (const Polygon *polygon = list->polygons; polygon < end; next += polygon++->count) {
        if (polygon->is_rect) {
            raster_rect(&canvas, polygon_rect(polygon), polygon->colour);
        } else {
            raster_polygon(&canvas, next, polygon->count, polygon->colour);
        }
    }
}

const Renderer RENDERER_OURS = {"Faultwarden", 0, 0, 0, open_frame, close_frame, prepare, draw};
