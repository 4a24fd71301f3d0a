#include "polygons.h"

#include "raster/shape.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PolygonList list; /* with no arrays, it only counts */
    Rect frame;
} Collector;

static bool faces_away(const Point *corners, int32_t count) {
    int64_t twice_area = 0;
    Point from = corners[count - 1];
    for (int32_t i = 0; i < count; from = corners[i++]) {
        twice_area += (int64_t)from.x * corners[i].y - (int64_t)corners[i].x * from.y;
    }
    return twice_area <= 0;
}

static void collect(void *context, int32_t id __attribute__((unused)),
                    Layer layer __attribute__((unused)), const Shape *shape) {
    Collector *collector = context;
    PolygonList *list = &collector->list;
    Rect bounds = shape_bounds(shape);
    if (shape->kind == SHAPE_BITMAP || !rect_touches(bounds, collector->frame)) {
        return;
    }
    bool is_rect = shape->kind == SHAPE_RECT;
    int32_t count = is_rect ? 4 : shape_corner_count(shape);
    if (!is_rect && faces_away(shape->corners, count)) {
        return; /* a peer would paint it */
    }
    if (list->polygons) {
        Point *corners = list->corners + list->corner_count;
        Rect seen = rect_intersection(bounds, collector->frame);
        Point low = {seen.left * SUBPIXEL, seen.top * SUBPIXEL};
        Point high = {seen.right * SUBPIXEL, seen.bottom * SUBPIXEL};
        Point box[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
        memcpy(corners, is_rect ? box : shape->corners, (size_t)count * sizeof(Point));
        /* With a pixel to spare, since a peer may round another way. */
        Rect around = {bounds.left - 1, bounds.top - 1, bounds.right + 1, bounds.bottom + 1};
        bool inside = is_rect || rect_holds(collector->frame, around);
        list->polygons[list->count] = (Polygon){corners, count, shape->colour, is_rect, inside};
    }
    list->count++;
    list->corner_count += count;
}

PolygonList polygon_list_of(const Display *display, const Match *match) {
    Stage *stage = picture_stage(display->picture);
    stage_always_keep(stage);
    display_draw(display, match, false);
    Collector counted = {.frame = frame_rect(&display->frame)};
    stage_visit(stage, collect, &counted);
    require(counted.list.count > 0, "the stage kept no shapes");
    Collector collector = {.frame = counted.frame};
    collector.list.polygons = calloc((size_t)counted.list.count, sizeof(Polygon));
    collector.list.corners = calloc((size_t)counted.list.corner_count, sizeof(Point));
    require(collector.list.polygons && collector.list.corners, "no memory");
    stage_visit(stage, collect, &collector);
    return collector.list;
}

void polygon_list_destroy(PolygonList *list) {
    free(list->polygons);
    free(list->corners);
}
