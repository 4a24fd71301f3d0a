/* A badge is a glyph that says one thing about an enemy. Each enemy has one at most. */
#pragma once

#include "scene/figure.h"

/* Draws the badge of the enemy in slot `index`, if it has one. `figure` is NULL if the enemy has
 * not come yet. */
void badge_draw(World *world, int32_t index, const Figure *figure);
