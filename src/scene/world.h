/* Every part of the scene draws from a World, and names its stage items with these ids. */
#pragma once

#include "scene/glyph.h"
#include "scene/land.h"
#include "scene/preview.h"
#include "scene/scene.h"

enum {
    SKY_ITEM_COUNT = 24,
    MOTE_COUNT = 32,
    LEG_MAX = 8,  /* Further feet of a colossus have no leg. */
    LOCK_MAX = 8, /* Further plates that spoil a cut have only their outline. */
    ITEM_SKY = 0,
    ITEM_PLATE = ITEM_SKY + SKY_ITEM_COUNT,
    ITEM_MARK = ITEM_PLATE + PLATE_MAX,
    ITEM_PROPS = ITEM_MARK + PLATE_MAX,
    ITEM_DUST = ITEM_PROPS + PLATE_MAX,
    ITEM_ENEMY = ITEM_DUST + PLATE_MAX,
    ITEM_THREAT = ITEM_ENEMY + ENEMY_MAX,
    ITEM_BADGE = ITEM_THREAT + ENEMY_MAX,
    ITEM_MOTE = ITEM_BADGE + ENEMY_MAX,
    ITEM_LEG = ITEM_MOTE + MOTE_COUNT,
    ITEM_LOCK = ITEM_LEG + LEG_MAX,
    ITEM_PLAYER = ITEM_LOCK + LOCK_MAX,
    ITEM_PLAYER_RING,
    ITEM_PLAYER_PIN,
    ITEM_SLAM,
    ITEM_RAISE,
    ITEM_GHOST,
    ITEM_HEART,
    ITEM_HEART_GAUGE,
    ITEM_LURE_POST,
    ITEM_LURE,
    ITEM_COLOSSUS,
    ITEM_END
};

_Static_assert((int)ITEM_END <= (int)SCENE_ITEM_COUNT, "the HUD's ids start there");

/* These are the models and signs that are the same on every island. */
typedef struct {
    Model player, heart, colossus, colossus_stuck;
    Model enemies[ENEMY_KIND_COUNT];
    Model uprooted[ENEMY_KIND_COUNT]; /* Only kinds that root have this second model. */
    Model emblems[PLATE_KIND_COUNT];  /* These stand on plates. Some kinds have no parts. */
    Glyph glyphs[GLYPH_COUNT];
} ActorModels;

typedef struct Colossus Colossus;

typedef struct {
    SceneCanvas canvas;
    const Match *match;
    const Island *island; /* This and the state belong to `match`. */
    const MatchState *state;
    const SceneView *view;
    const Biome *biome;
    const Terrain *terrain;
    const ActorModels *models;
    const Land *land;
    const Colossus *colossus;
    Preview preview;
} World;

/* Returns the ticks since `stamp`, or a very large number if it never happened. */
static inline int32_t world_since(const World *world, Stamp stamp) {
    return stamp == 0 ? 1 << 20 : world->state->now - stamp;
}

/* Blinks with this half period, which is a power of two. It stays on when flashes are turned off.
 */
static inline bool world_blink(const World *world, int32_t ticks) {
    return world->view->no_flashes || (world->state->now & ticks) != 0;
}

/* Returns the ground under `point`, which is on `plate`. */
static inline Vec3 world_ground(const World *world, int32_t plate, Vec2 point) {
    return vec3_at(point, terrain_height(world->terrain, world->island,
                                         world->state->ground.standing, plate, point));
}

/* Returns the corner of the pixel that shows `point`. */
static inline Point world_pixel(const World *world, Vec3 point) {
    return vertex_point(vertex_snapped(camera_vertex(world->canvas.camera, point)));
}

/* Draws a glyph as an item of its own. */
static inline void world_glyph(World *world, int32_t item, GlyphName name, Point foot) {
    int32_t key[] = {(int32_t)name, foot.x, foot.y};
    if (scene_item(&world->canvas, item, LAYER_MOVING, key, sizeof key)) {
        glyph_draw(&world->canvas, &world->models->glyphs[name], foot);
    }
}
