/* The heave: a raise under enemies. The ground throws them away from the player, and they land
 * dazed. It moves the enemies that ignore the lure, and stops any ability for a while. */
#pragma once

#include "match/match.h"

/* The ground heaves within HEAVE_RADIUS of a point HEAVE_AHEAD in front of the player. */
enum { HEAVE_AHEAD = 2 * ONE_UNIT, HEAVE_RADIUS = 3 * ONE_UNIT };

/* Returns the enemies that a heave from `position` towards `facing` would throw: bit i is enemy i.
 */
uint64_t heave_targets(const Match *match, Vec2 position, Direction facing);

/* Returns where such a heave would put an enemy down. That is always on land. */
Vec2 heave_landing(const Match *match, const Enemy *enemy, Direction facing);

/* Heaves, and returns true, if any enemy is in reach of the player. */
bool heave(Match *match);
