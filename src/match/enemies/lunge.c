/* Lunge: the enemy jumps to the player's side of a fault that cracks under it or near it. It may
 * also charge at the player. The charge ends in a daze, and a dazed enemy cannot lunge. */
#include "match/enemies/enemy.h"
#include "match/player.h"
#include "match/walk.h"

enum { LUNGE_TICKS = 22 };

static bool feels(const Match *match, const Enemy *enemy, const Cut *cut, Direction facing) {
    Vec2 stride = walk_ahead(enemy->position, direction_angle(facing), -enemy_reach(match, enemy));
    return plates_has(cut->opens, enemy->plate) ||
           walk_plate_at(&match->island, cut->opens, stride) != PLATE_NONE;
}

static void feel_strike(Match *match, Enemy *enemy, const Cut *cut) {
    if (feels(match, enemy, cut, match->state.player.facing)) {
        enemy_flee(match, enemy, cut);
    }
}

/* The charge starts from nearer than its length, so that it carries the enemy past the player. */
static bool begin_charge(Match *match, Enemy *enemy) {
    const Player *player = &match->state.player;
    const EnemyRules *rules = enemy_rules(match, enemy);
    bool near = player_is_exposed(&match->state) &&
                walk_within(enemy->position, player->position, length_of_cm(rules->charge_cm) / 2);
    if (near) {
        enemy_wind(match, enemy, ACT_CHARGE, player->plate, player->position,
                   ticks_of_ms(rules->warning_ms));
    }
    return near;
}

static void lunge(Match *match, Enemy *enemy) {
    enemy_fly(match, enemy, enemy->target, LUNGE_TICKS);
}

static bool is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                      Direction facing) {
    (void)plate;
    return plates_has(cut->lost, enemy->plate) &&
           (enemy->state == ENEMY_DAZED || !feels(match, enemy, cut, facing));
}

const Ability ABILITY_LUNGE = {KEYS_LUNGE,
                               .lunges = true,
                               .begin = begin_charge,
                               .finish = lunge,
                               .feel_strike = feel_strike,
                               .is_caught = is_caught};
