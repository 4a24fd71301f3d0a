#include "scene/slab.h"

void slab_outline(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                  SlabOutline *outline) {
    const Camera *camera = canvas->camera;
    outline->count = slab->side_count;
    for (int32_t i = 0; i < slab->side_count; i++) {
        outline->corners[i] = camera_project(camera, to_view, slab->sides[i].corner);
    }
    outline->corners[slab->side_count] = outline->corners[0];
    outline->centre = camera_project(camera, to_view, slab->centre);
    int32_t radius = scene_length(canvas, outline->centre, slab->inradius);
    outline->line = int_clamp(canvas->line * WHOLE / int_max(radius, 1), 15, 36);
}

void slab_inset(const SlabOutline *outline, int32_t halves, int32_t lift, Point *corners) {
    int32_t in_x = outline->line * halves / 2;
    int32_t in_y = in_x * 3 / 2; /* plates are seen about two thirds as deep as they are wide */
    Vertex centre = outline->centre;
    for (int32_t i = 0; i <= outline->count; i++) {
        Vertex corner = outline->corners[i];
        corners[i] = (Point){mix(corner.x, centre.x, in_x), mix(corner.y, centre.y, in_y) - lift};
    }
}

/* Cuts the corners off a ring, by uneven amounts. Returns how many points that leaves. */
static int32_t round_off(const Point *ring, int32_t count, uint32_t noise, int32_t line,
                         Point *turf) {
    int32_t made = 0;
    int32_t cuts = STAGE_CORNER_MAX - count;
    for (int32_t i = 0; i < count; i++) {
        Point from = ring[i];
        Point to = ring[i + 1];
        int32_t cut = 20 + (int32_t)(noise >> (2 * i) & 3) * 10;
        if (int_abs(to.x - from.x) + int_abs(to.y - from.y) > 5 * line && cuts-- > 0) {
            turf[made++] = point_mix(from, to, cut);
            turf[made++] = point_mix(to, from, 70 - cut);
        } else {
            turf[made++] = point_mix(from, to, WHOLE / 2);
        }
    }
    return made;
}

/* A low ridge of turf: the half towards the sun, and the half away from it. */
static void draw_turf(const SceneCanvas *canvas, const Slab *slab, const Point *turf,
                      int32_t count) {
    int32_t left = 0;
    for (int32_t i = 1; i < count; i++) {
        left = turf[i].x < turf[left].x ? i : left;
    }
    Point ring[STAGE_CORNER_MAX + 1];
    int32_t at = left > 0 && (slab->noise >> 31) ? left - 1 : left;
    for (int32_t i = 0; i <= count; i++) {
        ring[i] = turf[at];
        at = at + 1 < count ? at + 1 : 0;
    }
    int32_t half = int_max(count / 2, 2);
    scene_flat(canvas, ring, half + 1, slab->turf[1]);
    if (count - half >= 2) {
        scene_flat(canvas, ring + half, count - half + 1, slab->turf[0]);
    }
}

void slab_draw_top(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                   PlateKind kind) {
    int32_t count = outline->count;
    Vertex base[PLATE_CORNER_MAX];
    /* The seam spreads over the tops of the walls, which round differently. */
    int32_t spread = canvas->line > SUBPIXEL ? 2 : outline->line / 8; /* about two subpixels */
    for (int32_t i = 0; i < count; i++) {
        Vertex corner = outline->corners[i];
        base[i] = vertex_mix(corner, outline->centre, -spread);
        /* Behind it, a higher plate's step already reaches down past the seam. */
        base[i].y = corner.y > outline->centre.y ? base[i].y + 1 : corner.y;
    }
    scene_polygon(canvas, base, count, kind == PLATE_PLAIN ? slab->seam : INK);

    Point outer[PLATE_CORNER_MAX + 1];
    Point inner[PLATE_CORNER_MAX + 1];
    /* The seam is all on the far side, where no nearer plate can hide part of it. */
    slab_inset(outline, 1, -canvas->line / 2, outer);
    if (kind != PLATE_PLAIN) {
        slab_draw_kind(canvas, slab, outline, outer, kind);
        return;
    }
    slab_inset(outline, 3, canvas->line / 4, inner);
    scene_flat(canvas, outer, count, slab->stone);
    /* Where a line is one pixel there is room to light the bevel, but not to shade it too. */
    bool fine = canvas->line > SUBPIXEL;
    for (int32_t i = 0; i < count; i++) {
        if (slab->sides[i].sunlit || (fine && outer[i + 1].x < outer[i].x)) {
            scene_flat(canvas, (Point[]){outer[i], outer[i + 1], inner[i + 1], inner[i]}, 4,
                       slab->sides[i].bevel);
        }
    }
    if (!fine) {
        draw_turf(canvas, slab, inner, count);
        return;
    }
    Point turf[STAGE_CORNER_MAX];
    int32_t turf_count = round_off(inner, count, slab->noise, canvas->line, turf);
    if (canvas->line > 2 * SUBPIXEL) {
        scene_flat(canvas, inner, count, slab->turf_edge);
    }
    for (int32_t i = 0; i < turf_count; i++) {
        turf[i].y -= canvas->line / 2;
    }
    draw_turf(canvas, slab, turf, turf_count);
}
