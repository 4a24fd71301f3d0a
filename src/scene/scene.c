#include "scene/scene.h"

#include "base/data.h"
#include "match/enemies/ability.h"
#include "scene/colossus.h"
#include "scene/director.h"
#include "scene/effects.h"
#include "scene/order.h"
#include "scene/probe.h"

#include <stdlib.h>
#include <string.h>

enum { WAVES_PER_BIOME = 3 };

/* All that the terrain depends on. */
typedef struct {
    int32_t island, level, high_contrast;
    uint32_t seed;
    IslandRecipe recipe;
} Place;

struct Scene {
    int32_t width, height;
    Probe probe;
    ActorModels models;
    Place place;
    Biome biome;
    Terrain terrain;
    Shot still;
    Camera camera;
    Land land;
    Order order;
};

static void load_models(ActorModels *models) {
    model_load(&models->player, "player");
    model_load(&models->heart, "heart");
    model_load(&models->colossus, "colossus");
    model_load(&models->colossus_stuck, "colossus-stuck");
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        /* The models with a striding kind's own name show the whole colossus, for the help page. */
        bool foot = ENEMY_ABILITIES[kind]->strides;
        model_load(&models->enemies[kind], foot ? "foot" : ENEMY_NAMES[kind]);
        if (ENEMY_ABILITIES[kind]->roots) {
            model_load(&models->uprooted[kind],
                       foot ? "foot-stuck" : enemy_acting_model(kind).text);
        }
    }
    for (PlateKind kind = 0; kind < PLATE_KIND_COUNT; kind++) {
        if (PLATE_KIND_MODELS[kind]) {
            model_load(&models->emblems[kind], PLATE_KIND_MODELS[kind]);
        }
    }
    glyphs_make(models->glyphs);
}

Scene *scene_create(int32_t width, int32_t height) {
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        return NULL;
    }
    scene->width = width;
    scene->height = height;
    camera_prepare(&scene->camera);
    load_models(&scene->models);
    return scene;
}

void scene_destroy(Scene *scene) {
    free(scene);
}

void scene_probe(Scene *scene, Probe probe) {
    scene->probe = probe;
}

int32_t scene_level(const Match *match) {
    int32_t waves = mode_of(match->setup)->endless ? int_max(match->state.wave.number - 1, 0) : 0;
    return (match->state.island - 1 + waves / WAVES_PER_BIOME) % ISLAND_COUNT + 1;
}

/* Returns whether the place is a new one. */
static bool arrive(Scene *scene, const Match *match, const SceneView *view) {
    const MatchState *state = &match->state;
    Place place = {state->island, scene_level(match), view->high_contrast, state->seed,
                   match_island_rules(match)->recipe};
    if (memcmp(&place, &scene->place, sizeof place) == 0) {
        return false;
    }
    Error error;
    data_require(biome_read(&scene->biome, place.level, &error), &error);
    terrain_build(&scene->terrain, &match->island, state->seed, &scene->biome, view->high_contrast);
    scene->still = camera_frame(&scene->camera, &match->island, scene->width, scene->height);
    order_reset(&scene->order);
    scene->place = place;
    return true;
}

void scene_draw(Scene *scene, Stage *stage, const Frame *frame, const Match *match,
                const SceneView *view, bool redraw) {
    bool arrived = arrive(scene, match, view);
    Shot shot = director_shot(scene->still, &match->state, view->showcase, scene->height);
    /* Nothing on the stage is of use to a camera that has moved. */
    redraw = redraw || arrived || memcmp(&shot, &scene->camera.shot, sizeof shot) != 0;
    if (redraw) {
        camera_set(&scene->camera, shot);
    }
    land_survey(&scene->land, &match->island, &scene->terrain, &match->state, &scene->camera,
                redraw);
    int32_t line = int_max(int_min(scene->height, scene->width * 3 / 4) / 220, 1) * SUBPIXEL;
    World world = {.canvas = {.stage = stage,
                              .camera = &scene->camera,
                              .width = scene->width,
                              .height = scene->height,
                              .line = line,
                              .probe = scene->probe},
                   .match = match,
                   .island = &match->island,
                   .state = &match->state,
                   .view = view,
                   .biome = &scene->biome,
                   .terrain = &scene->terrain,
                   .models = &scene->models,
                   .land = &scene->land};
    if (!view->showcase && match->state.phase == PHASE_PLAY) {
        world.preview = preview_of(match, scene_shows_aim(&match->state));
    }
    Colossus colossus;
    colossus_pose(&world, &colossus);
    world.colossus = &colossus;
    Point shake = effects_shake(&world);
    stage_begin(stage, frame, (StageOptions){redraw, shake.x, shake.y});
    order_draw(&scene->order, &world);
}

Point scene_project(const Scene *scene, Vec2 ground, fix16_t height) {
    return vertex_point(camera_vertex(&scene->camera, vec3_at(ground, height >> 8)));
}

Vec2 scene_ground_at(const Scene *scene, Point point) {
    return scene->place.island == 0 ? (Vec2){0, 0} : camera_ground_at(&scene->camera, point);
}
