/* How an enemy walks: to the heart, to the lure or after the player, and round the others. */
#pragma once

#include "match/match.h"

/* Runs a tick for an enemy that is walking. It may start a bite, a blow or its ability. */
void enemy_walk(Match *match, Enemy *enemy);

/* Moves a walking or dazed enemy away from those that it overlaps, so that a crowd can be counted.
 * It never leaves its plate that way, so a catch stays as the preview shows it. */
void enemy_jostle(Match *match, Enemy *enemy);

/* Runs a tick for an enemy that is charging. */
void enemy_charge(Match *match, Enemy *enemy);

enum { CHARGE_CM_S = 1200, CHARGE_REACH = ONE_UNIT * 13 / 10 };
