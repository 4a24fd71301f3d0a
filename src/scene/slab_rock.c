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
    const Spot *tops;
    Spot feet[PLATE_CORNER_MAX + 1], waists[PLATE_CORNER_MAX + 1];
    Spot tip;
} Rock;

/* Whether the wall under the edge from `a` to `b` faces the eye, given a point below `a`. */
static bool faces_eye(Spot a, Spot b, Spot below) {
    return (int64_t)(a.x - b.x) * (below.y - a.y) > (int64_t)(a.y - b.y) * (below.x - a.x);
}

/* Only the end of such a root shows, so two faces are enough. */
static void draw_distant_root(const Brush *brush, const Slab *slab, const Transform *lens,
                              const Spot *tops) {
    int32_t left = 0;
    int32_t right = 0;
    int32_t front = 0;
    for (int32_t i = 1; i < slab->side_count; i++) {
        left = tops[i].x < tops[left].x ? i : left;
        right = tops[i].x > tops[right].x ? i : right;
        front = tops[i].y > tops[front].y ? i : front;
    }
    const Camera *camera = brush->camera;
    Spot tip = camera_project(camera, lens, slab->tip);
    Spot middle = camera_project(camera, lens, slab->sides[front].foot);
    brush_triangle(brush, camera_project(camera, lens, slab->sides[left].foot), middle, tip,
                   slab->sides[front].root);
    brush_triangle(brush, middle, camera_project(camera, lens, slab->sides[right].foot), tip,
                   slab->sides[right].root);
}

static void draw_cliff(const Brush *brush, const Side *side, const Transform *lens,
                       const Rock *rock, int32_t edge) {
    const Spot *feet = &rock->feet[edge];
    const Spot *waists = &rock->waists[edge];
    Spot right = rock->tops[edge];
    Spot left = rock->tops[edge + 1];
    Spot right_foot = spot_moved(feet[0], OVERLAP, OVERLAP);
    Spot left_foot = spot_moved(feet[1], -OVERLAP, OVERLAP);
    Spot right_soil = spot_mix(right, right_foot, SOIL_DEPTH);
    Spot left_soil = spot_mix(left, left_foot, SOIL_DEPTH);
    if (right.x - left.x < NARROW * brush->line) {
        brush_quad(brush, feet[1], feet[0], waists[0], waists[1], side->shoulder[1]);
        brush_quad(brush, left_soil, right_soil, right_foot, left_foot, side->cliff[1]);
        brush_quad(brush, left, right, right_soil, left_soil, side->soil);
        return;
    }
    Spot ridge = camera_project(brush->camera, lens, side->ridge);
    brush_triangle(brush, waists[1], ridge, waists[0], side->shoulder[1]);
    brush_triangle(brush, ridge, feet[0], waists[0], side->shoulder[0]);
    brush_triangle(brush, feet[1], ridge, waists[1], side->shoulder[2]);
    ridge.y += OVERLAP;
    Spot lip = spot_mix(spot_mix(right, left, side->lip), ridge, SOIL_DEPTH + side->lip / 6);
    brush_quad(brush, lip, right_soil, right_foot, ridge, side->cliff[0]);
    brush_quad(brush, left_soil, lip, ridge, left_foot, side->cliff[1]);
    brush_polygon(brush, (Spot[]){left, right, right_soil, lip, left_soil}, 5, side->soil);
}

static void draw_cliffs(const Brush *brush, const Slab *slab, const Transform *lens,
                        const Spot *tops, uint32_t cliffs) {
    const Camera *camera = brush->camera;
    int32_t count = slab->side_count;
    Rock rock;
    rock.tops = tops;
    rock.tip = camera_project(camera, lens, slab->tip);
    for (int32_t i = 0; i < count; i++) {
        rock.feet[i] = camera_project(camera, lens, slab->sides[i].foot);
        rock.waists[i] = camera_project(camera, lens, slab->sides[i].waist);
    }
    rock.feet[count] = rock.feet[0];
    rock.waists[count] = rock.waists[0];
    for (int32_t i = 0; i < count; i++) {
        const Spot *feet = &rock.feet[i];
        const Spot *waists = &rock.waists[i];
        if (faces_eye(waists[0], waists[1], rock.tip)) {
            brush_triangle(brush, waists[1], waists[0], rock.tip, slab->sides[i].root);
        }
        if ((cliffs >> i & 1) == 0 && faces_eye(feet[0], feet[1], waists[0])) {
            brush_quad(brush, feet[1], feet[0], waists[0], waists[1], slab->sides[i].root);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (cliffs >> i & 1) {
            draw_cliff(brush, &slab->sides[i], lens, &rock, i);
        }
    }
}

static void draw_steps(const Brush *brush, const Slab *slab, const Transform *lens,
                       const Outline *outline, uint32_t steps, bool loose) {
    for (int32_t i = 0; i < slab->side_count; i++) {
        if (steps >> i & 1) {
            const Side *side = &slab->sides[i];
            int32_t drop = loose ? LOOSE_THICKNESS : side->drop + STEP_FOOTING;
            Spot right = camera_project(brush->camera, lens, vec3_raised(side->corner, -drop));
            Spot left = camera_project(brush->camera, lens,
                                       vec3_raised(slab_next_side(slab, i)->corner, -drop));
            brush_quad(brush, outline->corners[i + 1], outline->corners[i],
                       spot_moved(right, OVERLAP, 0), spot_moved(left, -OVERLAP, 0), side->step);
        }
    }
}

void slab_draw_rock(const Brush *brush, const Slab *slab, const Transform *lens,
                    const Outline *outline, Exposure exposure, bool loose) {
    if (exposure.cliffs != 0) {
        draw_cliffs(brush, slab, lens, outline->corners, exposure.cliffs);
    } else if (exposure.root) {
        draw_distant_root(brush, slab, lens, outline->corners);
    }
    if (exposure.steps != 0) {
        draw_steps(brush, slab, lens, outline, exposure.steps, loose);
    }
}
