#include "scene/slab.h"

enum { STREAM_SOURCE = CM(50), STREAM_FALL = CM(850) };

Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction) {
    Vec3 lip = vec3_mix(slab_next_side(slab, slab->stream_side)->corner,
                        slab->sides[slab->stream_side].corner, 92 + across * 72 / WHOLE);
    return vec3_raised(vec3_mix(lip, slab->centre, -12),
                       -STREAM_SOURCE - STREAM_FALL * fraction / WHOLE);
}

/* A stream springs from the cliff, so that no pool looks like a kind of plate. It thins to spray on
 * the way down. */
void slab_draw_stream(SceneCanvas *canvas, const Slab *slab, const Ramp *ramp) {
    static const struct {
        int16_t left, right, top, bottom, tone;
        Pattern pattern;
    } STRANDS[] = {
        {0, 256, 0, 130, 90, PATTERN_SOLID},    {0, 256, 130, 200, 130, PATTERN_HALF},
        {0, 256, 200, 256, 190, PATTERN_DOTS},  {0, 100, 0, 160, 170, PATTERN_SOLID},
        {150, 210, 0, 100, 200, PATTERN_SOLID}, {0, 256, 0, 7, 256, PATTERN_SOLID},
    };
    const Camera *camera = canvas->camera;
    for (int32_t i = 0; i < COUNT_OF(STRANDS); i++) {
        Vertex corners[4];
        for (int32_t corner = 0; corner < 4; corner++) {
            int32_t across = corner == 1 || corner == 2 ? STRANDS[i].right : STRANDS[i].left;
            int32_t down = corner < 2 ? STRANDS[i].top : STRANDS[i].bottom;
            corners[corner] = camera_vertex(camera, slab_stream_at(slab, across, down));
            corners[corner].depth -= i * METRE / 16;
        }
        scene_stencilled(canvas, corners, 4, ramp_at(ramp, STRANDS[i].tone), STRANDS[i].pattern);
    }
}

static void draw_prop(const SceneCanvas *canvas, const Prop *prop, const Transform *to_view) {
    if (prop->model) {
        Pose pose = {.feet = camera_project(canvas->camera, to_view, prop->at),
                     .facing = prop->facing};
        pose.scale = camera_scale(canvas->camera, pose.feet.depth) / WHOLE * prop->size;
        model_draw(canvas, prop->model, to_view, &pose);
    }
}

void slab_draw_props(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                     const Model *emblem) {
    if (emblem) {
        draw_prop(canvas, &(Prop){emblem, slab->centre, ANGLE_QUARTER, WHOLE}, to_view);
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(slab->props); i++) {
        draw_prop(canvas, &slab->props[i], to_view);
    }
}
