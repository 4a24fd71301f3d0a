/* Every part of the scene draws from a World, and names its stage items with these ids. */
#pragma once

#include "scene/land.h"
#include "scene/scene.h"

enum {
    SKY_ITEM_COUNT = 24,
    MOTE_COUNT = 32,
    ITEM_SKY = 0,
    ITEM_PLATE = ITEM_SKY + SKY_ITEM_COUNT,
    ITEM_MARK = ITEM_PLATE + PLATE_MAX,
    ITEM_PROPS = ITEM_MARK + PLATE_MAX,
    ITEM_DUST = ITEM_PROPS + PLATE_MAX,
    ITEM_ENEMY = ITEM_DUST + PLATE_MAX,
    ITEM_THREAT = ITEM_ENEMY + ENEMY_MAX,
    ITEM_CROSS = ITEM_THREAT + ENEMY_MAX,
    ITEM_MOTE = ITEM_CROSS + ENEMY_MAX,
    ITEM_PLAYER = ITEM_MOTE + MOTE_COUNT,
    ITEM_PLAYER_RING,
    ITEM_PLAYER_PIN,
    ITEM_SLAM,
    ITEM_RAISE,
    ITEM_GHOST,
    ITEM_HEART,
    ITEM_HEART_GAUGE,
    ITEM_END
};

_Static_assert((int)ITEM_END <= (int)SCENE_ITEM_COUNT, "the HUD's ids start there");

/* These are the models of everything that moves. */
typedef struct {
    Model player, heart;
    Model enemies[ENEMY_KIND_COUNT];
    Model uprooted[ENEMY_KIND_COUNT]; /* Only kinds that root have this second model. */
} ActorModels;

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
