#include "scene/plates.h"

enum { SINK_DEPTH = 5 * METRE, IN_PLACE = -1 };

typedef struct {
    uint16_t cliffs, steps;
    int16_t root, sunk, kind;
} PlateKey;

Colour plate_haze(const World *world) {
    return ramp_at(&world->biome->cloud, WHOLE / 3);
}

static PlateKind kind_of(const World *world, int32_t plate) {
    return world->state->ground.plates[plate].kind;
}

static void draw_props(World *world, int32_t plate, const Transform *to_view) {
    PlateKind kind = kind_of(world, plate);
    const Model *emblem = &world->models->emblems[kind];
    if (kind == PLATE_PLAIN || emblem->part_count > 0) {
        slab_draw_props(&world->canvas, &world->terrain->slabs[plate], to_view,
                        kind == PLATE_PLAIN ? NULL : emblem);
    }
}

static void draw_slab(World *world, int32_t plate, const Transform *to_view) {
    SceneCanvas *canvas = &world->canvas;
    const Slab *slab = &world->terrain->slabs[plate];
    SlabOutline outline;
    slab_outline(canvas, slab, to_view, &outline);
    slab_draw_rock(canvas, slab, to_view, &outline, world->land->exposures[plate],
                   plates_has(world->land->passing, plate));
    canvas->surface = plate;
    slab_draw_top(canvas, slab, &outline, kind_of(world, plate));
    canvas->surface = SURFACE_OWN;
}

static void draw_falling(World *world, int32_t plate, const Fall *fall) {
    SceneCanvas *canvas = &world->canvas;
    const Slab *slab = &world->terrain->slabs[plate];
    Vertex centre = camera_project(canvas->camera, &fall->to_view, slab->centre);
    if (fall->size == 0 ||
        centre.y - scene_length(canvas, centre, 3 * METRE) > canvas->height * SUBPIXEL) {
        return;
    }
    scene_item(canvas, ITEM_PLATE + plate, LAYER_MOVING, NULL, 0);
    canvas->tint = plate_haze(world);
    canvas->tint_amount = fall->haze;
    draw_slab(world, plate, &fall->to_view);
    draw_props(world, plate, &fall->to_view);
}

/* It dwindles and darkens as it sinks, which keeps it inside its own prism. */
static void draw_passing(World *world, int32_t plate, int32_t sunk) {
    SceneCanvas *canvas = &world->canvas;
    const Slab *slab = &world->terrain->slabs[plate];
    Transform move = transform_shrink(slab->centre, WHOLE - sunk * 3 / 4);
    move.origin.y -= mix(0, SINK_DEPTH, sunk);
    Transform to_view = transform_chain(&canvas->camera->view, &move);
    canvas->tint = slab->seam;
    canvas->tint_amount = sunk * 3 / 4;
    draw_slab(world, plate, &to_view);
    draw_props(world, plate, &to_view);
}

void plate_draw(World *world, int32_t plate) {
    const Land *land = world->land;
    PlateKey key = {land->exposures[plate].cliffs, land->exposures[plate].steps,
                    land->exposures[plate].root, IN_PLACE, (int16_t)kind_of(world, plate)};
    if (!plates_has(land->solid, plate)) {
        if (land_fall(land, plate)) {
            draw_falling(world, plate, land_fall(land, plate));
            return;
        }
        key.sunk = (int16_t)land_sunk(&world->state->ground.plates[plate], world->state->now);
    }
    if (!scene_item(&world->canvas, ITEM_PLATE + plate, LAYER_STILL, &key, sizeof key)) {
        return;
    }
    if (key.sunk != IN_PLACE) {
        draw_passing(world, plate, key.sunk);
        return;
    }
    draw_slab(world, plate, &world->canvas.camera->view);
    const Slab *slab = &world->terrain->slabs[plate];
    if (slab->stream_side >= 0) {
        slab_draw_stream(&world->canvas, slab, &world->biome->stream);
    }
}

void plate_draw_props(World *world, int32_t plate) {
    const Slab *slab = &world->terrain->slabs[plate];
    PlateKind key = kind_of(world, plate);
    if ((key != PLATE_PLAIN || slab->props[0].model || slab->props[1].model) &&
        scene_item(&world->canvas, ITEM_PROPS + plate, LAYER_STILL, &key, sizeof key)) {
        draw_props(world, plate, &world->canvas.camera->view);
    }
}
