#include "scene/plates.h"

enum { SINK_DEPTH = 5 * METRE };

typedef struct {
    uint16_t cliffs, steps;
    int16_t root, sunk;
} PlateLook;

Colour plate_haze(const World *world) {
    return ramp_at(&world->biome->cloud, WHOLE / 3);
}

void plate_draw(World *world, int32_t plate) {
    Brush *brush = &world->brush;
    const Slab *slab = &world->terrain->slabs[plate];
    const PlateLife *life = &world->state->ground.plates[plate];
    Exposure exposure = world->land->exposures[plate];
    const Fall *fall = land_fall(world->land, plate);
    if (fall) {
        brush_item(brush, ITEM_PLATE + plate, LAYER_MOVING, NULL, 0);
        brush->wash = plate_haze(world);
        brush->wash_amount = fall->haze;
        slab_draw(brush, slab, plate, &fall->lens, exposure, NULL);
        slab_draw_props(brush, slab, &fall->lens);
        return;
    }
    bool passing = plates_has(world->land->passing, plate);
    int32_t sunk = passing ? land_sunk(life, world->state->now) : 0;
    PlateLook look = {exposure.cliffs, exposure.steps, exposure.root, (int16_t)sunk};
    if (!brush_item(brush, ITEM_PLATE + plate, LAYER_STILL, &look, sizeof look)) {
        return;
    }
    Transform move = transform_shrink(slab->centre, WHOLE - sunk * 3 / 4);
    move.origin.y -= mix(0, SINK_DEPTH, sunk);
    Transform lens = transform_chain(&brush->camera->view, &move);
    brush->wash = slab->seam;
    brush->wash_amount = sunk * 3 / 4;
    slab_draw(brush, slab, plate, &lens, exposure, passing ? NULL : &world->biome->stream);
    if (passing) {
        slab_draw_props(brush, slab, &lens);
    }
}

void plate_draw_props(World *world, int32_t plate) {
    const Slab *slab = &world->terrain->slabs[plate];
    bool look = true;
    if ((slab->props[0].model || slab->props[1].model) &&
        brush_item(&world->brush, ITEM_PROPS + plate, LAYER_STILL, &look, sizeof look)) {
        slab_draw_props(&world->brush, slab, &world->brush.camera->view);
    }
}
