/* Root: the enemy anchors its plate. It slams when the player comes within its reach, and is then
 * free for a while. It may follow the lure, to anchor the crowd.
 * enemy.c keeps such an enemy still, and on the coast. */
#include "match/coast.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/player.h"
#include "match/walk.h"

enum { FOLLOW_TICKS = 70 };

bool roots_hold(const Match *match, const Enemy *enemy, Stamp when) {
    if (ability_of(enemy)->strides) {
        return enemy_is_aboard(enemy) && !stride_is_stuck(match, when);
    }
    if (match->rules.cut.uproots) {
        return false;
    }
    int32_t free = ticks_of_ms(enemy_rules(match, enemy)->free_ms);
    switch (enemy->state) {
    case ENEMY_CLIMBING:
    case ENEMY_ROOTED:
        return true;
    case ENEMY_WINDING:
        return when < enemy->until || when >= enemy->until + free;
    case ENEMY_FREE:
        return when >= enemy->until;
    case ENEMY_AIRBORNE:
        return enemy->act == ACT_ABILITY && when > enemy->until;
    default:
        return false;
    }
}

/* Once a lure has burnt for `follow_ms`, the enemy jumps to the coast that is nearest to it. One
 * that has taken root since then stays, so each jumps once at most. */
static bool follow_lure(Match *match, Enemy *enemy) {
    const MatchState *state = &match->state;
    int32_t delay = ticks_of_ms(enemy_rules(match, enemy)->follow_ms);
    if (delay == 0 || !lure_is_lit(state) || state->now < state->lure.since + delay ||
        ground_is_braced(state) || plates_any(state->ground.detaching) ||
        state->lure.steps[enemy->plate] <= 1 || enemy->rooted_at > state->lure.since + delay) {
        return false;
    }
    event_add(&match->state, EVENT_ENEMY_THROWN, enemy->kind, enemy->position);
    enemy_fly(match, enemy, walk_nearest(&match->island, coast_plates(match), state->lure.position),
              FOLLOW_TICKS);
    enemy->act = ACT_ABILITY;
    ground_settle(match);
    return true;
}

static bool begin(Match *match, Enemy *enemy) {
    const Player *player = &match->state.player;
    if (follow_lure(match, enemy)) {
        return true;
    }
    return player->state != PLAYER_FALLING &&
           enemy_try_ability(match, enemy, enemy->plate, player->position);
}

static void slam(Match *match, Enemy *enemy) {
    const EnemyRules *rules = enemy_rules(match, enemy);
    if (walk_within(enemy->position, match->state.player.position, enemy_reach(match, enemy))) {
        player_hurt(match, rules->blow, enemy->position);
    }
    enemy_enter(&match->state, enemy, ENEMY_FREE, ticks_of_ms(rules->free_ms));
    ground_settle(match);
}

const Ability ABILITY_ROOT = {KEYS_ROOT, .roots = true, .begin = begin, .finish = slam};
