/* Enemies: what all kinds do is in enemy.c, and what sets each kind apart is in tricks.c. */
#pragma once

#include "match/match.h"

void enemies_tick(Match *match);

/* Marks a spot on the coast plate `plate`, where an enemy will start to climb at `when`. `spot`,
 * 0..255, says where along the coast. NULL if every slot is taken. */
Enemy *enemy_call(Match *match, EnemyKind kind, int32_t plate, int32_t spot, Stamp when);

/* Throws clear those whose plate has opened. */
void enemies_keep_footing(Match *match);

/* The plates beside climbers, and for two rings round Keepers: new land there would bury them. */
PlateSet enemies_shore(const Match *match);

/* Sends those aboard `chunk` down with it, and returns them: bit i is enemy i. */
uint64_t enemies_drop(Match *match, PlateSet chunk, Stamp gone_at);

static inline bool enemy_is_alive(const Enemy *enemy) {
    return enemy->state != ENEMY_ABSENT && enemy->state != ENEMY_FALLING;
}

/* Whether it has its feet on `plate`, and so falls with it. */
static inline bool enemy_is_aboard(const Enemy *enemy) {
    return enemy_is_alive(enemy) && enemy->state != ENEMY_WARNED && enemy->state != ENEMY_AIRBORNE;
}

/* Whether `cut`, struck from `plate` towards `facing`, takes it. */
bool enemy_is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                     Direction facing);

/* Whether a Keeper will be an anchor at `when`, unless it is baited before then. */
bool keeper_is_rooted(const Match *match, const Enemy *keeper, Stamp when);

/* The player's slam has just cracked `cut`. */
void enemies_feel_strike(Match *match, const Cut *cut);

/* The rest is between enemy.c and tricks.c. */

/* Starts the kind's own trick if this is the moment for it. */
bool ability_begin(Match *match, Enemy *enemy);

/* Does the trick at the end of its warning. */
void ability_finish(Match *match, Enemy *enemy);

/* Where a chasm under it throws it, of the plates of `floor`, after a strike from `plate`. */
int32_t ability_bank(const Match *match, const Enemy *enemy, PlateSet floor, int32_t plate,
                     Direction facing);

void enemy_enter(const MatchState *state, Enemy *enemy, EnemyState next, int32_t ticks);
void enemy_wind(Match *match, Enemy *enemy, EnemyAct act, int32_t target, int32_t ticks);
void enemy_fly(Match *match, Enemy *enemy, int32_t plate, int32_t ticks);
