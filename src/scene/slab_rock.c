#include "scene/slab.h"

enum {
    LOOSE_THICKNESS = CM(110),
    STEP_FOOTING = CM(12), /* a step reaches this far below the plate that it stands on */
    /* Plates of different heights meet at points that round differently, so each wall overlaps the
       next by this many subpixels and no sky shows between them. */
    OVERLAP = 2,
    SOIL_DEPTH = 56, /* 256ths of the cliff */
    NARROW = 5,      /* thin lines: a cliff narrower than this has no room for facets */
};

/* The rings of a plate's rock on screen; the last of each repeats the first. */
typedef struct {
    const Vertex *tops;
    Vertex feet[PLATE_CORNER_MAX + 1], waists[PLATE_CORNER_MAX + 1];
    Vertex tip;
} Rock;

/* Whether the wall under the edge from `a` to `b` faces the eye, given a point below `a`. */
static bool faces_eye(Vertex a, Vertex b, Vertex below) {
    return (int64_t)(a.x - b.x) * (below.y - a.y) > (int64_t)(a.y - b.y) * (below.x - a.x);
}

/* Only the end of such a root shows, so two faces are enough. */
static void draw_distant_root(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                              const Vertex *tops) {
    int32_t left = 0;
    int32_t right = 0;
    int32_t front = 0;
    for (int32_t i = 1; i < slab->side_count; i++) {
        left = tops[i].x < tops[left].x ? i : left;
        right = tops[i].x > tops[right].x ? i : right;
        front = tops[i].y > tops[front].y ? i : front;
    }
    const Camera *camera = canvas->camera;
    Vertex tip = camera_project(camera, to_view, slab->tip);
    Vertex middle = camera_project(camera, to_view, slab->sides[front].foot);
    scene_triangle(canvas, camera_project(camera, to_view, slab->sides[left].foot), middle, tip,
                   slab->sides[front].root);
    scene_triangle(canvas, middle, camera_project(camera, to_view, slab->sides[right].foot), tip,
                   slab->sides[right].root);
}

static void draw_cliff(const SceneCanvas *canvas, const Side *side, const Transform *to_view,
                       const Rock *rock, int32_t edge) {
    const Vertex *feet = &rock->feet[edge];
    const Vertex *waists = &rock->waists[edge];
    Vertex right = rock->tops[edge];
    Vertex left = rock->tops[edge + 1];
    Vertex right_foot = vertex_moved(feet[0], OVERLAP, OVERLAP);
    Vertex left_foot = vertex_moved(feet[1], -OVERLAP, OVERLAP);
    Vertex right_soil = vertex_mix(right, right_foot, SOIL_DEPTH);
    Vertex left_soil = vertex_mix(left, left_foot, SOIL_DEPTH);
    if (right.x - left.x < NARROW * canvas->line) {
        scene_quad(canvas, feet[1], feet[0], waists[0], waists[1], side->shoulder[1]);
        scene_quad(canvas, left_soil, right_soil, right_foot, left_foot, side->cliff[1]);
        scene_quad(canvas, left, right, right_soil, left_soil, side->soil);
        return;
    }
    Vertex ridge = camera_project(canvas->camera, to_view, side->ridge);
    scene_triangle(canvas, waists[1], ridge, waists[0], side->shoulder[1]);
    scene_triangle(canvas, ridge, feet[0], waists[0], side->shoulder[0]);
    scene_triangle(canvas, feet[1], ridge, waists[1], side->shoulder[2]);
    ridge.y += OVERLAP;
    Vertex lip = vertex_mix(vertex_mix(right, left, side->lip), ridge, SOIL_DEPTH + side->lip / 6);
    scene_quad(canvas, lip, right_soil, right_foot, ridge, side->cliff[0]);
    scene_quad(canvas, left_soil, lip, ridge, left_foot, side->cliff[1]);
    scene_polygon(canvas, (Vertex[]){left, right, right_soil, lip, left_soil}, 5, side->soil);
}

static void draw_cliffs(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                        const Vertex *tops, uint32_t cliffs) {
    const Camera *camera = canvas->camera;
    int32_t count = slab->side_count;
    Rock rock;
    rock.tops = tops;
    rock.tip = camera_project(camera, to_view, slab->tip);
    for (int32_t i = 0; i < count; i++) {
        rock.feet[i] = camera_project(camera, to_view, slab->sides[i].foot);
        rock.waists[i] = camera_project(camera, to_view, slab->sides[i].waist);
    }
    rock.feet[count] = rock.feet[0];
    rock.waists[count] = rock.waists[0];
    for (int32_t i = 0; i < count; i++) {
        const Vertex *feet = &rock.feet[i];
        const Vertex *waists = &rock.waists[i];
        if (faces_eye(waists[0], waists[1], rock.tip)) {
            scene_triangle(canvas, waists[1], waists[0], rock.tip, slab->sides[i].root);
        }
        if ((cliffs >> i & 1) == 0 && faces_eye(feet[0], feet[1], waists[0])) {
            scene_quad(canvas, feet[1], feet[0], waists[0], waists[1], slab->sides[i].root);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (cliffs >> i & 1) {
            draw_cliff(canvas, &slab->sides[i], to_view, &rock, i);
        }
    }
}

static void draw_steps(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                       const SlabOutline *outline, uint32_t steps, bool loose) {
    for (int32_t i = 0; i < slab->side_count; i++) {
        if (steps >> i & 1) {
            const Side *side = &slab->sides[i];
            int32_t drop = loose ? LOOSE_THICKNESS : side->drop + STEP_FOOTING;
            Vertex right =
                camera_project(canvas->camera, to_view, vec3_raised(side->corner, -drop));
            Vertex left = camera_project(canvas->camera, to_view,
                                         vec3_raised(slab_next_side(slab, i)->corner, -drop));
            scene_quad(canvas, outline->corners[i + 1], outline->corners[i],
                       vertex_moved(right, OVERLAP, 0), vertex_moved(left, -OVERLAP, 0),
                       side->step);
        }
    }
}

void slab_draw_rock(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                    const SlabOutline *outline, Exposure exposure, bool loose) {
    if (exposure.cliffs != 0) {
        draw_cliffs(canvas, slab, to_view, outline->corners, exposure.cliffs);
    } else if (exposure.root) {
        draw_distant_root(canvas, slab, to_view, outline->corners);
    }
    if (exposure.steps != 0) {
        draw_steps(canvas, slab, to_view, outline, exposure.steps, loose);
    }
}
