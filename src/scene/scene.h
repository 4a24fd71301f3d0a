/* The scene draws a match on a stage: frame = g(state, view). What it remembers only saves work. */
#pragma once

#include "match/match.h"
#include "raster/stage.h"

/* The scene's stage items have ids below this; the rest are for what is drawn over it. */
enum { SCENE_ITEM_COUNT = 640 };

/* All zero is the standard view. */
typedef struct {
    bool no_shake, no_flashes, high_contrast;
    bool showcase; /* The title uses this: the camera orbits, and there is no preview. */
    /* This is another run's player, drawn see-through over the world. It may be NULL. */
    const Player *ghost;
} SceneView;

typedef struct Scene Scene;

/* Returns NULL if memory is short. */
Scene *scene_create(int32_t width, int32_t height);
void scene_destroy(Scene *scene);

/* Calls stage_begin and names the world's items. The caller adds overlays and calls stage_end.
 * The camera leaves the top twelfth of the frame, and its corners, to the HUD. */
void scene_draw(Scene *scene, Stage *stage, const Frame *frame, const Match *match,
                const SceneView *view, bool redraw);

/* Returns true if the preview of MatchState.aim is on screen. After a cut the preview is hidden
 * until the next strike is nearly ready, unless the player aims. */
static inline bool scene_shows_aim(const MatchState *state) {
    return state->phase == PHASE_PLAY &&
           (state->player.state == PLAYER_AIMING || state->player.state == PLAYER_STRIKING ||
            state->player.strike_ready - state->now < TICKS_PER_SECOND / 3);
}

/* Returns the level, from 1, whose biome the match has now. An endless match moves on to the next
 * level's every few waves, and from the last level's to the first. */
int32_t scene_level(const Match *match);

/* Returns where the last frame showed the point `height` units above `ground`, without shake. */
Point scene_project(const Scene *scene, Vec2 ground, fix16_t height);

/* Returns the point on the ground that the last frame showed at `point`, for a mouse or finger. */
Vec2 scene_ground_at(const Scene *scene, Point point);
