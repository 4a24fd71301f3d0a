#include "scene/figure.h"

#include "scene/plates.h"

#include <string.h>

/* Rounded coarsely, so that a slow figure keeps its pixels for several frames. */
typedef struct {
    Pose pose;
    Spot shadow;
    Colour wash, shade;
    int16_t wash_amount, girth;
    const Model *model;
} FigureLook;

static void draw_shadow(Brush *brush, const FigureLook *look, int32_t plate) {
    int32_t radius = scaled(look->girth, look->pose.scale);
    brush->surface = plate;
    brush_oval(brush, spot_moved(look->shadow, radius / 4, 0), radius, radius * 9 / 16, look->shade,
               PATTERN_SOLID);
    brush->surface = SURFACE_OWN;
}

static Spot coarse_spot(const Camera *camera, const Transform *lens, Vec3 point) {
    Spot spot = spot_snapped(camera_project(camera, lens, point));
    spot.depth &= -METRE / 8;
    return spot;
}

void figure_draw(World *world, const Figure *figure) {
    Brush *brush = &world->brush;
    const Camera *camera = brush->camera;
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
    look.wash = hazy ? plate_haze(world) : figure->wash;
    look.wash_amount = (int16_t)(hazy ? fall->haze : figure->wash_amount);
    if (figure->plate != PLATE_NONE && figure->girth > 0 && !hazy) {
        look.shadow = figure->lift ? coarse_spot(camera, lens, figure->ground) : look.pose.feet;
        look.shade = world->terrain->slabs[figure->plate].shadow;
        look.girth = (int16_t)figure->girth;
    }
    if (!brush_item(brush, figure->item, LAYER_MOVING, fall ? NULL : &look, sizeof look)) {
        return;
    }
    if (look.girth > 0) {
        draw_shadow(brush, &look, figure->plate);
    }
    brush->wash = look.wash;
    brush->wash_amount = look.wash_amount;
    model_draw(brush, figure->model, lens, &look.pose);
}
