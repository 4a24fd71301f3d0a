/* Root: the enemy anchors its plate. It slams when the player comes within its reach, and is then
 * free for a while. enemy.c keeps such an enemy still, and on the coast. */
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/player.h"
#include "match/walk.h"

bool roots_hold(const Match *match, const Enemy *enemy, Stamp when) {
    int32_t free = ticks_of_ms(enemy_rules(match, enemy)->free_ms);
    switch (enemy->state) {
    case ENEMY_CLIMBING:
    case ENEMY_ROOTED:
        return true;
    case ENEMY_WINDING:
        return when < enemy->until || when >= enemy->until + free;
    case ENEMY_FREE:
        return when >= enemy->until;
    default:
        return false;
    }
}

static bool begin(Match *match, Enemy *enemy) {
    const Player *player = &match->state.player;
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

const Ability ABILITY_ROOT = {KEYS_ROOTED, .roots = true, .begin = begin, .finish = slam};
