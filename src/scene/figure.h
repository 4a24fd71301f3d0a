/* A figure is the player, a ghost, an enemy or the heart, posed for this frame. */
#pragma once

#include "scene/world.h"

typedef struct {
    const Model *model;
    int32_t item;
    int32_t plate;  /* The figure has its shadow on this plate, which may be PLATE_NONE. */
    bool aboard;    /* The figure is falling with that plate. */
    bool hidden;    /* Rock may be in front of the figure, so it is drawn among the plates. */
    bool over_land; /* The figure shows in front of all that is drawn before it. */
    bool see_through, haloed;
    bool in_reach; /* A heave would throw the figure, so it has light under it for a shadow. */
    Colour tint;
    Vec3 ground;    /* This point is under the figure's feet. */
    int32_t lift;   /* The feet are this far above that point. */
    int32_t girth;  /* This is the radius of the shadow. */
    int32_t size;   /* WHOLE is the model's own size. */
    int32_t facing; /* Angle */
    int32_t lean;
    int32_t amounts[MOTION_COUNT]; /* -WHOLE..WHOLE */
    int32_t tint_amount;
} Figure;

/* These fill *figure. The first two return false if there is nothing to draw. */
bool figure_of_player(const World *world, const Player *player, Figure *figure);
bool figure_of_enemy(const World *world, int32_t index, Figure *figure);
void figure_of_heart(const World *world, Figure *figure);

/* Turns a player's figure into a ghost, which is the player of another run. */
void figure_make_ghost(Figure *figure);

void figure_draw(World *world, const Figure *figure);
