#include "scene/slab.h"

#include "base/random.h"

enum {
    STEP_DROP = CM(110), /* more than any two neighbours' heights differ */
    SOIL_DEPTH = 56,     /* 256ths of the cliff */
    STREAM_FALL = CM(900),
    /* Plates of different heights meet at points that round differently; each overlaps the next by
     * this, in subpixels, so that no sky shows between them. */
    OVERLAP = 1,
};

void slab_outline(const Brush *brush, const Slab *slab, const Transform *lens, Outline *outline) {
    const Camera *camera = brush->camera;
    outline->count = slab->side_count;
    for (int32_t i = 0; i < slab->side_count; i++) {
        outline->corners[i] = camera_project(camera, lens, slab->sides[i].corner);
    }
    outline->corners[slab->side_count] = outline->corners[0];
    outline->centre = camera_project(camera, lens, slab->centre);
    int32_t radius = brush_size(brush, outline->centre, slab->inradius);
    /* On large frames the lines would be hairs, so they widen with the plate. */
    outline->pixel_x = int_clamp(brush->line * WHOLE / int_max(radius, 1), 15, 36);
    outline->pixel_y = outline->pixel_x * 3 / 2;
}

void slab_inset(const Outline *outline, int32_t halves, Spot *corners) {
    int32_t in_x = outline->pixel_x * halves / 2;
    int32_t in_y = outline->pixel_y * halves / 2;
    Spot centre = outline->centre;
    for (int32_t i = 0; i <= outline->count; i++) {
        Spot corner = outline->corners[i];
        corners[i] = (Spot){mix(corner.x, centre.x, in_x), mix(corner.y, centre.y, in_y),
                            mix(corner.depth, centre.depth, in_y)};
    }
}

/* Whether the wall under the edge from `a` to `b` faces the eye, given a point below `a`. */
static bool faces_eye(Spot a, Spot b, Spot below) {
    return (int64_t)(a.x - b.x) * (below.y - a.y) > (int64_t)(a.y - b.y) * (below.x - a.x);
}

static void draw_root(const Brush *brush, const Slab *slab, const Transform *lens, const Spot *feet,
                      uint16_t cliffs) {
    const Camera *camera = brush->camera;
    Spot waists[PLATE_CORNER_MAX + 1];
    Spot tip = camera_project(camera, lens, slab->tip);
    for (int32_t i = 0; i < slab->side_count; i++) {
        waists[i] = camera_project(camera, lens, slab->sides[i].waist);
    }
    waists[slab->side_count] = waists[0];
    for (int32_t i = 0; i < slab->side_count; i++) {
        if (faces_eye(waists[i], waists[i + 1], tip)) {
            brush_triangle(brush, waists[i + 1], waists[i], tip, slab->sides[i].root);
        }
        if ((cliffs >> i & 1) == 0 && faces_eye(feet[i], feet[i + 1], waists[i])) {
            brush_quad(brush, feet[i + 1], feet[i], waists[i], waists[i + 1], slab->sides[i].root);
        }
    }
    for (int32_t i = 0; i < slab->side_count; i++) {
        const Side *side = &slab->sides[i];
        if (cliffs >> i & 1) {
            Spot ridge = camera_project(camera, lens, side->ridge);
            brush_triangle(brush, waists[i + 1], ridge, waists[i], side->shoulder[1]);
            brush_triangle(brush, ridge, feet[i], waists[i], side->shoulder[0]);
            brush_triangle(brush, feet[i + 1], ridge, waists[i + 1], side->shoulder[2]);
        }
    }
}

static void draw_cliff(const Brush *brush, const Side *side, const Transform *lens,
                       const Spot *tops, const Spot *feet) {
    Spot right = spot_moved(tops[0], OVERLAP, 0);
    Spot left = spot_moved(tops[1], -OVERLAP, 0);
    Spot right_foot = spot_moved(feet[0], OVERLAP, OVERLAP);
    Spot left_foot = spot_moved(feet[1], -OVERLAP, OVERLAP);
    Spot ridge = spot_moved(camera_project(brush->camera, lens, side->ridge), 0, OVERLAP);
    Spot right_soil = spot_mix(right, right_foot, SOIL_DEPTH);
    Spot left_soil = spot_mix(left, left_foot, SOIL_DEPTH);
    Spot lip = spot_mix(spot_mix(right, left, side->lip), ridge, SOIL_DEPTH + side->lip / 6);
    brush_quad(brush, lip, right_soil, right_foot, ridge, side->cliff[0]);
    brush_quad(brush, left_soil, lip, ridge, left_foot, side->cliff[1]);
    brush_polygon(brush, (Spot[]){left, right, right_soil, lip, left_soil}, 5, side->soil);
}

static void draw_rock(const Brush *brush, const Slab *slab, const Transform *lens,
                      const Outline *outline, Exposure exposure) {
    const Spot *tops = outline->corners;
    Spot feet[PLATE_CORNER_MAX + 1];
    Spot below = camera_project(brush->camera, lens, vec3_raised(slab->centre, -STEP_DROP));
    Spot drop = {below.x - outline->centre.x, below.y - outline->centre.y,
                 below.depth - outline->centre.depth};
    if (exposure.root) {
        for (int32_t i = 0; i < slab->side_count; i++) {
            feet[i] = camera_project(brush->camera, lens, slab->sides[i].foot);
        }
        feet[slab->side_count] = feet[0];
        draw_root(brush, slab, lens, feet, exposure.cliffs);
    }
    for (int32_t i = 0; i < slab->side_count; i++) {
        if (exposure.root && (exposure.cliffs >> i & 1)) {
            draw_cliff(brush, &slab->sides[i], lens, &tops[i], &feet[i]);
        } else if (exposure.steps >> i & 1) {
            Spot right = spot_moved(tops[i], OVERLAP, 0);
            Spot left = spot_moved(tops[i + 1], -OVERLAP, 0);
            brush_quad(brush, left, right,
                       (Spot){right.x + drop.x, right.y + drop.y, right.depth + drop.depth},
                       (Spot){left.x + drop.x, left.y + drop.y, left.depth + drop.depth},
                       slab->sides[i].step);
        }
    }
}

/* A low mound with its corners cut, in three tones. */
static void draw_turf(const Brush *brush, const Slab *slab, const Outline *outline) {
    Spot ring[PLATE_CORNER_MAX + 1];
    Spot turf[STAGE_CORNER_MAX];
    int32_t count = 0;
    int32_t left = 0;
    int32_t cuts = STAGE_CORNER_MAX - outline->count;
    slab_inset(outline, 3, ring);
    for (int32_t i = 0; i < outline->count; i++) {
        Spot from = spot_moved(ring[i], 0, -brush->line);
        Spot to = spot_moved(ring[i + 1], 0, -brush->line);
        int32_t cut = 24 + (int32_t)(slab->noise >> (2 * i) & 3) * 12;
        if (int_abs(to.x - from.x) + int_abs(to.y - from.y) > 5 * brush->line && cuts-- > 0) {
            turf[count++] = spot_mix(from, to, cut);
            turf[count++] = spot_mix(to, from, 84 - cut);
        } else {
            turf[count++] = spot_mix(from, to, WHOLE / 2);
        }
    }
    if (count < 3) {
        return;
    }
    Spot edge[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < count; i++) {
        edge[i] = spot_moved(turf[i], 0, brush->line * 3 / 4);
        left = turf[i].x < turf[left].x ? i : left;
    }
    brush_polygon(brush, edge, count, slab->turf_edge);
    brush_polygon(brush, turf, count, slab->turf[1]);
    int32_t span = int_min(count / 3 + 1, 4);
    for (int32_t facet = 0; facet < 2; facet++) {
        Spot corners[5] = {spot_mix(outline->centre, turf[left], (int32_t)(slab->noise >> 26))};
        for (int32_t i = 0, at = left + facet * count / 2; i < span; i++, at++) {
            corners[i + 1] = turf[at < count ? at : at - count];
        }
        brush_polygon(brush, corners, span + 1, slab->turf[2 - 2 * facet]);
    }
}

static void draw_top(const Brush *brush, const Slab *slab, const Outline *outline) {
    Spot base[PLATE_CORNER_MAX];
    Spot outer[PLATE_CORNER_MAX + 1];
    Spot inner[PLATE_CORNER_MAX + 1];
    Spot centre = outline->centre;
    for (int32_t i = 0; i < outline->count; i++) {
        Spot corner = outline->corners[i];
        base[i] = spot_moved(corner, corner.x < centre.x ? -OVERLAP : OVERLAP,
                             corner.y < centre.y ? -OVERLAP : OVERLAP);
    }
    brush_polygon(brush, base, outline->count, slab->seam);
    slab_inset(outline, 1, outer);
    slab_inset(outline, 2, inner);
    for (int32_t i = 0; i <= outline->count; i++) {
        inner[i].y -= brush->line / 2;
    }
    for (int32_t i = 0; i < outline->count; i++) {
        /* The far bevels are seen edge on. */
        if (outer[i + 1].x - outer[i].x < int_abs(outer[i + 1].y - outer[i].y)) {
            brush_quad(brush, outer[i], outer[i + 1], inner[i + 1], inner[i], slab->sides[i].bevel);
        }
    }
    brush_polygon(brush, inner, outline->count, slab->stone);
    draw_turf(brush, slab, outline);
}

Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction) {
    Vec3 lip = vec3_mix(slab_next_side(slab, slab->stream_side)->corner,
                        slab->sides[slab->stream_side].corner, 92 + across * 72 / WHOLE);
    return vec3_raised(vec3_mix(lip, slab->centre, -12), -STREAM_FALL * fraction / WHOLE);
}

/* Rises from a pool on the plate, and thins to spray on the way down. */
static void draw_stream(Brush *brush, const Slab *slab, int32_t plate, const Transform *lens,
                        const Ramp *ramp) {
    static const struct {
        int16_t left, right, top, bottom, tone;
        Pattern pattern;
    } STRANDS[] = {
        {0, 256, 0, 130, 90, PATTERN_SOLID},    {0, 256, 130, 200, 130, PATTERN_HALF},
        {0, 256, 200, 256, 190, PATTERN_DOTS},  {0, 100, 0, 160, 170, PATTERN_SOLID},
        {150, 210, 0, 100, 200, PATTERN_SOLID}, {0, 256, 0, 7, 256, PATTERN_SOLID},
    };
    const Camera *camera = brush->camera;
    Spot pool = camera_project(camera, lens, slab->centre);
    int32_t radius = brush_size(brush, pool, slab->inradius / 2);
    Colour water = ramp_at(ramp, 110);
    brush->surface = plate;
    brush_oval(brush, pool, radius, radius * 5 / 8, ramp_at(ramp, 40), PATTERN_SOLID);
    brush_quad(brush, spot_moved(pool, -radius / 2, 0), spot_moved(pool, radius / 2, 0),
               camera_project(camera, lens, slab_stream_at(slab, WHOLE, 0)),
               camera_project(camera, lens, slab_stream_at(slab, 0, 0)), water);
    brush->surface = SURFACE_OWN;
    for (int32_t i = 0; i < COUNT_OF(STRANDS); i++) {
        Spot corners[4];
        for (int32_t corner = 0; corner < 4; corner++) {
            int32_t across = corner == 1 || corner == 2 ? STRANDS[i].right : STRANDS[i].left;
            int32_t down = corner < 2 ? STRANDS[i].top : STRANDS[i].bottom;
            corners[corner] = camera_project(camera, lens, slab_stream_at(slab, across, down));
            corners[corner].depth -= i * METRE / 16;
        }
        brush_stencilled(brush, corners, 4, ramp_at(ramp, STRANDS[i].tone), STRANDS[i].pattern);
    }
}

void slab_draw_props(const Brush *brush, const Slab *slab, const Transform *lens) {
    for (const Prop *prop = slab->props; prop < slab->props + COUNT_OF(slab->props); prop++) {
        if (prop->model) {
            Pose pose = {.feet = camera_project(brush->camera, lens, prop->at),
                         .facing = prop->facing};
            pose.scale = camera_scale(brush->camera, pose.feet.depth) / WHOLE * prop->size;
            model_draw(brush, prop->model, lens, &pose);
        }
    }
}

void slab_draw(Brush *brush, const Slab *slab, int32_t plate, const Transform *lens,
               Exposure exposure, const Ramp *stream) {
    Outline outline;
    slab_outline(brush, slab, lens, &outline);
    draw_rock(brush, slab, lens, &outline, exposure);
    brush->surface = plate;
    draw_top(brush, slab, &outline);
    brush->surface = SURFACE_OWN;
    if (stream && slab->stream_side >= 0) {
        draw_stream(brush, slab, plate, lens, stream);
    }
}
