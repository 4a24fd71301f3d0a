#include "scene/scene_canvas.h"

static void stage_shape(const SceneCanvas *canvas, const Point *points, const Vertex *vertices,
                        int32_t count, Colour colour, Pattern pattern) {
    colour = scene_tinted(canvas, colour);
    if (canvas->probe.see) {
        ProbedShape shape = {vertices, count, colour, pattern, canvas->surface};
        canvas->probe.see(canvas->probe.user, &shape);
    }
    if (pattern == PATTERN_SOLID) {
        stage_polygon(canvas->stage, points, count, colour);
    } else {
        stage_stencilled(canvas->stage, points, count, colour, pattern);
    }
}

void scene_stencilled(const SceneCanvas *canvas, const Vertex *corners, int32_t count,
                      Colour colour, Pattern pattern) {
    Point points[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < count; i++) {
        points[i] = vertex_point(corners[i]);
    }
    stage_shape(canvas, points, corners, count, colour, pattern);
}

void scene_decal(const SceneCanvas *canvas, const Point *corners, int32_t count, Colour colour,
                 Pattern pattern) {
    Vertex vertices[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < count; i++) {
        vertices[i] = (Vertex){corners[i].x, corners[i].y, 0};
    }
    stage_shape(canvas, corners, vertices, count, colour, pattern);
}

void scene_box(const SceneCanvas *canvas, Rect box, Colour colour, Pattern pattern) {
    if (pattern == PATTERN_SOLID && !canvas->probe.see) {
        Rect pixels = {raster_pixel_from(box.left), raster_pixel_from(box.top),
                       raster_pixel_from(box.right), raster_pixel_from(box.bottom)};
        stage_rect(canvas->stage, pixels, scene_tinted(canvas, colour));
        return;
    }
    Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    scene_decal(canvas, corners, 4, colour, pattern);
}

/* Returns a step of `distance` to the left of the direction (dx, dy), along x or y alone. */
static Point step_left(int32_t dx, int32_t dy, int32_t distance) {
    return int_abs(dx) >= int_abs(dy) ? (Point){0, dx > 0 ? -distance : distance}
                                      : (Point){dy > 0 ? distance : -distance, 0};
}

void scene_line(const SceneCanvas *canvas, Vertex from, Vertex to, int32_t width, Colour colour) {
    Point left = step_left(to.x - from.x, to.y - from.y, width / 2);
    scene_quad(canvas, vertex_moved(from, left.x, left.y), vertex_moved(to, left.x, left.y),
               vertex_moved(to, -left.x, -left.y), vertex_moved(from, -left.x, -left.y), colour);
}

void scene_oval(const SceneCanvas *canvas, Vertex centre, int32_t radius_x, int32_t radius_y,
                Colour colour, Pattern pattern) {
    /* cos at the middle of each sixteenth of a turn, and of each eighth, in 256ths. */
    static const int16_t FINE[] = {251,  213,  142,  50,  -50, -142, -213, -251,
                                   -251, -213, -142, -50, 50,  142,  213,  251};
    static const int16_t COARSE[] = {246, 102, -102, -246, -246, -102, 102, 246};
    bool fine = radius_x > 7 * SUBPIXEL;
    const int16_t *cosines = fine ? FINE : COARSE;
    int32_t count = fine ? COUNT_OF(FINE) : COUNT_OF(COARSE);
    Vertex corners[COUNT_OF(FINE)];
    for (int32_t i = 0; i < count; i++) {
        int32_t sine = cosines[(i - count / 4) & (count - 1)];
        corners[i] = vertex_moved(centre, (radius_x * cosines[i]) >> 8, (radius_y * sine) >> 8);
    }
    scene_stencilled(canvas, corners, count, colour, pattern);
}

static bool turns_clockwise(Point a, Point b, Point c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) > (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* Andrew's monotone chain. Returns the hull's corner count; hull[count] repeats hull[0]. */
static int32_t convex_hull(const Vertex *vertices, int32_t count, Point *hull) {
    Point sorted[HULL_MAX];
    for (int32_t i = 0; i < count; i++) {
        Point next = {vertices[i].x, vertices[i].y};
        int32_t at = i;
        for (; at > 0 && (sorted[at - 1].x > next.x ||
                          (sorted[at - 1].x == next.x && sorted[at - 1].y > next.y));
             at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = next;
    }
    int32_t size = 0;
    int32_t kept = 1;
    for (int32_t step = 0; step < 2 * count - 1; step++) {
        Point next = sorted[step < count ? step : 2 * count - 2 - step];
        kept = step == count ? size : kept;
        while (size > kept && !turns_clockwise(hull[size - 2], hull[size - 1], next)) {
            size--;
        }
        hull[size++] = next;
    }
    return size - 1;
}

static void fill_grown(const SceneCanvas *canvas, const Point *hull, int32_t size, int32_t margin,
                       int32_t depth, Colour colour) {
    /* Each edge moves out along x or y. Where that direction changes, a corner splits in two. */
    Vertex grown[STAGE_CORNER_MAX];
    int32_t made = 0;
    Point last = {0, 0};
    for (int32_t i = 0; i < size && made + 2 <= STAGE_CORNER_MAX; i++) {
        Point out = step_left(hull[i + 1].x - hull[i].x, hull[i + 1].y - hull[i].y, margin);
        if (out.x != last.x || out.y != last.y) {
            grown[made++] = (Vertex){hull[i].x + out.x, hull[i].y + out.y, depth};
        }
        grown[made++] = (Vertex){hull[i + 1].x + out.x, hull[i + 1].y + out.y, depth};
        last = out;
    }
    if (made >= 3) {
        scene_polygon(canvas, grown, made, colour);
    }
}

void scene_outline(const SceneCanvas *canvas, const Vertex *vertices, int32_t count, int32_t depth,
                   Colour colour) {
    Point hull[2 * HULL_MAX];
    int32_t size = convex_hull(vertices, count, hull);
    fill_grown(canvas, hull, size, canvas->line, depth, colour);
}

void scene_halo(const SceneCanvas *canvas, const Vertex *vertices, int32_t count, int32_t depth) {
    Point hull[2 * HULL_MAX];
    int32_t size = convex_hull(vertices, count, hull);
    fill_grown(canvas, hull, size, 2 * canvas->line, depth + METRE / 16, INK);
    fill_grown(canvas, hull, size, canvas->line, depth, PAPER);
}
