#include "scene/figure.h"

#include "scene/plates.h"

#include <string.h>

/* Rounded coarsely, so that a slow figure keeps its pixels for several frames. */
typedef struct {
    Pose pose;
    Vertex shadow;
    Colour tint, shade;
    int16_t tint_amount, girth;
    const Model *model;
} FigureLook;

static void draw_shadow(SceneCanvas *canvas, const FigureLook *look, int32_t plate) {
    int32_t radius = scaled(look->girth, look->pose.scale);
    canvas->surface = plate;
    scene_oval(canvas, vertex_moved(look->shadow, radius / 4, 0), radius, radius * 9 / 16,
               look->shade, PATTERN_SOLID);
    canvas->surface = SURFACE_OWN;
}

static Vertex coarse_spot(const Camera *camera, const Transform *lens, Vec3 point) {
    Vertex spot = vertex_snapped(camera_project(camera, lens, point));
    spot.depth &= -METRE / 8;
    return spot;
}

void figure_draw(World *world, const Figure *figure) {
    SceneCanvas *canvas = &world->canvas;
    const Camera *camera = canvas->camera;
    const Fall *fall = figure->aboard ? land_fall(world->land, figure->plate) : NULL;
    const Transform *lens = fall ? &fall->lens : &camera->view;

    int32_t size = fall ? mix(0, figure->size, fall->size) : figure->size;
    if (size == 0) {
        return;
    }

    FigureLook look;
    memset(&look, 0, sizeof look); /* the stage compares padding too */
    look.model = figure->model;
    look.pose.feet = coarse_spot(camera, lens, vec3_raised(figure->ground, figure->lift));
    look.pose.scale = camera_scale(camera, look.pose.feet.depth & -METRE) / 16 * size / 16;
    look.pose.facing = (Angle)((figure->facing + 0x400) & ~0x7FF);
    look.pose.lean = (int16_t)figure->lean;
    look.pose.see_through = figure->see_through;
    for (int32_t kind = 0; kind < MOTION_COUNT; kind++) {
        look.pose.amounts[kind] = (int8_t)(figure->amounts[kind] * POSE_FULL / WHOLE);
    }
    bool hazy = fall && fall->haze > 0;
    look.tint = hazy ? plate_haze(world) : figure->tint;
    look.tint_amount = (int16_t)(hazy ? fall->haze : figure->tint_amount);
    if (figure->plate != PLATE_NONE && figure->girth > 0 && !hazy) {
        look.shadow = figure->lift ? coarse_spot(camera, lens, figure->ground) : look.pose.feet;
        look.shade = world->terrain->slabs[figure->plate].shadow;
        look.girth = (int16_t)figure->girth;
    }
    if (!scene_item(canvas, figure->item, LAYER_MOVING, fall ? NULL : &look, sizeof look)) {
        return;
    }
    if (look.girth > 0) {
        draw_shadow(canvas, &look, figure->plate);
    }
    canvas->tint = look.tint;
    canvas->tint_amount = look.tint_amount;
    model_draw(canvas, figure->model, lens, &look.pose);
}
