/* Every kind of enemy does these things. ability.h has what sets the kinds apart. */
#pragma once

#include "match/enemies/ability.h"

void enemies_tick(Match *match);

/* Marks a spot on the coast plate `plate`, where an enemy will start to climb at `when`. `spot`,
 * 0..255, says where along the coast. Returns NULL if every slot is taken. */
Enemy *enemy_call(Match *match, EnemyKind kind, int32_t plate, int32_t spot, Stamp when);

/* Throws each enemy whose plate has opened to a bank of the chasm. */
void enemies_keep_footing(Match *match);

/* Returns the plates where new land would take a climbing or rooting enemy off the coast. */
PlateSet enemies_shore(const Match *match);

/* Sends the enemies aboard `chunk` down with it, and returns them: bit i is enemy i. */
uint64_t enemies_drop(Match *match, PlateSet chunk, Stamp gone_at);

/* Returns how far the attack that the enemy has begun will reach from *centre, or 0 if it has begun
 * none. For a charge, the centre is the place on its path that is nearest to `point`. */
fix16_t enemy_threat(const Match *match, const Enemy *enemy, Vec2 point, Vec2 *centre);

/* True if an attack that has begun would hit a player at `point`. */
bool enemies_threaten(const Match *match, Vec2 point);

/* Lets each enemy react to the player's strike, which has just cracked `cut`. */
void enemies_feel_strike(Match *match, const Cut *cut);

static inline const EnemyRules *enemy_rules(const Match *match, const Enemy *enemy) {
    return &match->rules.enemies[enemy->kind];
}

static inline fix16_t enemy_reach(const Match *match, const Enemy *enemy) {
    return length_of_cm(enemy_rules(match, enemy)->reach_cm);
}

static inline bool enemy_is_alive(const Enemy *enemy) {
    return enemy->state != ENEMY_ABSENT && enemy->state != ENEMY_FALLING;
}

/* True if the enemy has its feet on its plate, and so falls with the plate. */
static inline bool enemy_is_aboard(const Enemy *enemy) {
    return enemy_is_alive(enemy) && enemy->state != ENEMY_WARNED && enemy->state != ENEMY_AIRBORNE;
}

static inline bool enemy_is_slamming(const Enemy *enemy) {
    return enemy->state == ENEMY_WINDING && ability_of(enemy)->roots && !ability_of(enemy)->strides;
}

/* True if the enemy is walking to the lure, or stands by it. */
static inline bool enemy_is_lured(const Match *match, const Enemy *enemy) {
    return match->state.lure.until != 0 && enemy_rules(match, enemy)->lured_cm_s > 0;
}

/* True if the enemy keeps the plate under it from opening. */
static inline bool enemy_is_pinning(const Match *match, const Enemy *enemy) {
    return enemy_rules(match, enemy)->guard_cm > 0 && enemy_is_aboard(enemy) &&
           enemy->state != ENEMY_DAZED && !match->rules.cut.chisels;
}

/* Returns the plates that enemies keep from opening. */
PlateSet mend_pinned(const Match *match);

/* Returns the plates under the feet of the colossus. A foot in the air has none. */
PlateSet stride_feet(const Match *match);
int32_t stride_foot_count(const Match *match);

/* True if every foot of the colossus will be stuck at `when`, so that none of them is an anchor. */
bool stride_is_stuck(const Match *match, Stamp when);

/* True if the strike dazes the enemy until its land has fallen. */
static inline bool enemy_is_stunned(const Match *match, const Enemy *enemy, const Cut *cut) {
    return match->rules.cut.stuns && !ability_of(enemy)->roots &&
           plates_has(cut->lost, enemy->plate);
}

/* True if `cut`, struck from `plate` towards `facing`, takes down this enemy, which is aboard. */
static inline bool enemy_is_caught(const Match *match, const Enemy *enemy, const Cut *cut,
                                   int32_t plate, Direction facing) {
    const Ability *ability = ability_of(enemy);
    return ability->is_caught && !enemy_is_stunned(match, enemy, cut)
               ? ability->is_caught(match, enemy, cut, plate, facing)
               : plates_has(cut->lost, enemy->plate);
}

/* True if an enemy that roots will be an anchor at `when`, unless the player baits it first. */
bool roots_hold(const Match *match, const Enemy *enemy, Stamp when);

/* The abilities are built from the functions below. */

/* Returns the plate of `floor` to which a chasm throws the enemy, after a strike from `plate`. */
int32_t enemy_bank(const Match *match, const Enemy *enemy, PlateSet floor, int32_t plate,
                   Direction facing);

/* Turns the enemy to `point`, and starts its warning of `act` on the plate `target`. */
void enemy_wind(Match *match, Enemy *enemy, EnemyAct act, int32_t target, Vec2 point,
                int32_t ticks);

/* Starts the warning of the enemy's ability and returns true, if `point` is within its reach. */
bool enemy_try_ability(Match *match, Enemy *enemy, int32_t target, Vec2 point);

void enemy_enter(const MatchState *state, Enemy *enemy, EnemyState next, int32_t ticks);
void enemy_fly(Match *match, Enemy *enemy, int32_t plate, int32_t ticks);

/* Dazes the enemy for `ms`, or lets it walk on at once if that is 0. */
void enemy_daze(Match *match, Enemy *enemy, int32_t ms);

/* Starts a jump to the player's side of `cut`, which lands before the chasm opens. */
void enemy_flee(Match *match, Enemy *enemy, const Cut *cut);
