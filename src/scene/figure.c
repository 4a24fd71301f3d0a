#include "scene/figure.h"

#include "scene/marks.h"
#include "scene/plates.h"

#include <string.h>

/* Rounded coarsely, so that a slow figure keeps its pixels for several frames. */
typedef struct {
    Pose pose;
    Vertex shadow;
    Colour tint, shade;
    int16_t tint_amount, girth;
    const Model *model;
} FigureKey;
_Static_assert(sizeof(FigureKey) <= STAGE_CACHE_KEY_MAX, "the stage would not keep a longer key");

static void draw_shadow(SceneCanvas *canvas, const FigureKey *key, int32_t plate) {
    int32_t radius = scaled(key->girth, key->pose.scale);
    canvas->surface = plate;
    scene_oval(canvas, vertex_moved(key->shadow, radius / 4, 0), radius, radius * 11 / 16,
               key->shade, PATTERN_SOLID);
}

static Vertex coarse_vertex(const Camera *camera, const Transform *to_view, Vec3 point) {
    Vertex vertex = vertex_snapped(camera_project(camera, to_view, point));
    vertex.depth &= -METRE / 8;
    return vertex;
}

void figure_draw(World *world, const Figure *figure) {
    SceneCanvas *canvas = &world->canvas;
    const Camera *camera = canvas->camera;
    const Fall *fall = figure->aboard ? land_fall(world->land, figure->plate) : NULL;
    const Transform *to_view = fall ? &fall->to_view : &camera->view;

    int32_t size = fall ? mix(0, figure->size, fall->size) : figure->size;
    if (size == 0) {
        return;
    }

    FigureKey key;
    memset(&key, 0, sizeof key); /* the stage compares padding too */
    key.model = figure->model;
    key.pose.feet = coarse_vertex(camera, to_view, vec3_raised(figure->ground, figure->lift));
    key.pose.scale = camera_scale(camera, key.pose.feet.depth & -METRE) / 16 * size / 16;
    key.pose.facing = (Angle)((figure->facing + 0x400) & ~0x7FF);
    key.pose.lean = (int16_t)figure->lean;
    key.pose.see_through = figure->see_through;
    key.pose.haloed = figure->haloed;
    for (int32_t kind = 0; kind < MOTION_COUNT; kind++) {
        key.pose.amounts[kind] = (int8_t)(figure->amounts[kind] * POSE_FULL / WHOLE);
    }
    bool hazy = fall && fall->haze > 0;
    key.tint = hazy ? plate_haze(world) : figure->tint;
    key.tint_amount = (int16_t)(hazy ? fall->haze : figure->tint_amount);
    if (figure->plate != PLATE_NONE && figure->girth > 0 && !hazy) {
        key.shadow = figure->lift ? coarse_vertex(camera, to_view, figure->ground) : key.pose.feet;
        key.shade = figure->in_reach ? COLOUR_PLAYER : world->terrain->slabs[figure->plate].shadow;
        key.girth = (int16_t)(figure->girth + (figure->in_reach ? CM(35) : 0));
    }
    if (!scene_item(canvas, figure->item, LAYER_MOVING, fall ? NULL : &key, sizeof key)) {
        return;
    }
    if (key.girth > 0) {
        draw_shadow(canvas, &key, figure->plate);
    }
    canvas->surface = figure->in_front ? SURFACE_GLASS : SURFACE_OWN;
    canvas->tint = key.tint;
    canvas->tint_amount = key.tint_amount;
    model_draw(canvas, figure->model, to_view, &key.pose);
}
