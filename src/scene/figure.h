/* Someone on the island, posed for this frame: the player, an enemy or the Heartstone. */
#pragma once

#include "scene/world.h"

typedef struct {
    const Model *model;
    int32_t item;
    int32_t plate; /* under it, or PLATE_NONE: it has a shadow there, and falls with it */
    bool aboard;   /* of that plate as it falls */
    bool hidden;   /* rock may be in front of it, so it is drawn among the plates */
    bool see_through;
    Vec3 ground;    /* under its feet */
    int32_t lift;   /* of its feet above that */
    int32_t girth;  /* of its shadow */
    int32_t size;   /* WHOLE is the model's own */
    int32_t facing; /* Angle */
    int32_t lean;
    int32_t amounts[MOTION_COUNT]; /* -WHOLE..WHOLE */
    Colour tint;
    int32_t tint_amount;
} Figure;

/* Each returns false when there is nothing to draw. */
bool figure_of_player(const World *world, const Player *player, Figure *figure);
bool figure_of_enemy(const World *world, int32_t index, Figure *figure);
void figure_of_heart(const World *world, Figure *figure);

/* Turns a figure of a player into that of another run. */
void figure_make_ghost(Figure *figure);

void figure_draw(World *world, const Figure *figure);
