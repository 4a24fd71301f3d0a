#include "scene/slab.h"

enum { STREAM_FALL = CM(900) };

Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction) {
    Vec3 lip = vec3_mix(slab_next_side(slab, slab->stream_side)->corner,
                        slab->sides[slab->stream_side].corner, 92 + across * 72 / WHOLE);
    return vec3_raised(vec3_mix(lip, slab->centre, -12), -STREAM_FALL * fraction / WHOLE);
}

/* Rises from a pool on the plate, and thins to spray on the way down. */
void slab_draw_stream(SceneCanvas *canvas, const Slab *slab, int32_t plate, const Ramp *ramp) {
    static const struct {
        int16_t left, right, top, bottom, tone;
        Pattern pattern;
    } STRANDS[] = {
        {0, 256, 0, 130, 90, PATTERN_SOLID},    {0, 256, 130, 200, 130, PATTERN_HALF},
        {0, 256, 200, 256, 190, PATTERN_DOTS},  {0, 100, 0, 160, 170, PATTERN_SOLID},
        {150, 210, 0, 100, 200, PATTERN_SOLID}, {0, 256, 0, 7, 256, PATTERN_SOLID},
    };
    const Camera *camera = canvas->camera;
    Vertex pool = camera_vertex(camera, slab->centre);
    int32_t radius = scene_length(canvas, pool, slab->inradius / 2);
    Colour water = ramp_at(ramp, 110);
    canvas->surface = plate;
    scene_oval(canvas, pool, radius, radius * 5 / 8, ramp_at(ramp, 40), PATTERN_SOLID);
    scene_quad(canvas, vertex_moved(pool, -radius / 2, 0), vertex_moved(pool, radius / 2, 0),
               camera_vertex(camera, slab_stream_at(slab, WHOLE, 0)),
               camera_vertex(camera, slab_stream_at(slab, 0, 0)), water);
    canvas->surface = SURFACE_OWN;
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

void slab_draw_props(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view) {
    for (const Prop *prop = slab->props; prop < slab->props + COUNT_OF(slab->props); prop++) {
        if (prop->model) {
            Pose pose = {.feet = camera_project(canvas->camera, to_view, prop->at),
                         .facing = prop->facing};
            pose.scale = camera_scale(canvas->camera, pose.feet.depth) / WHOLE * prop->size;
            model_draw(canvas, prop->model, to_view, &pose);
        }
    }
}
