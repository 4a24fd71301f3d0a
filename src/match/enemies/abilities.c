/* What sets each kind of enemy apart. A crawler has no trick. */
#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/player.h"
#include "match/walk.h"

enum { LUNGE_TICKS = 22, LEAP_TICKS = 32 };

static fix16_t reach_of(const Match *match, const Enemy *enemy) {
    return length_of_cm(match->rules.enemies[enemy->kind].reach_cm);
}

static int32_t warning_of(const Match *match, const Enemy *enemy) {
    return ticks_of_ms(match->rules.enemies[enemy->kind].warning_ms);
}

static void wind_towards(Match *match, Enemy *enemy, int32_t target, int32_t ticks) {
    enemy->facing = vec2_angle(vec2_sub(match->island.sites[target], enemy->position));
    enemy_wind(match, enemy, ACT_ABILITY, target, ticks);
}

int32_t ability_bank(const Match *match, const Enemy *enemy, PlateSet floor, int32_t plate,
                     Direction facing) {
    PlateSet far = plates_none();
    for (PlateSet left = floor; plates_any(left);) {
        int32_t other = plates_take(&left);
        if (plate_is_beyond(&match->tables, plate, facing, other)) {
            plates_add(&far, other);
        }
    }
    PlateSet banks = plates_minus(floor, far);
    PlateSet beside = plates_and(far, match->island.neighbours[enemy->plate]);
    if (!plates_any(banks) || (enemy->kind == ENEMY_CRAWLER && plates_any(beside))) {
        banks = plates_any(beside) ? beside : floor;
    }
    return walk_nearest(&match->island, banks, match->island.sites[enemy->plate]);
}

/* The brute lunges across a fault that cracks under it, or within a stride of it. */

static bool brute_feels(const Match *match, const Enemy *brute, const Cut *cut, Direction facing) {
    Vec2 stride = walk_ahead(brute->position, direction_angle(facing), -reach_of(match, brute));
    return plates_has(cut->opens, brute->plate) ||
           walk_plate_at(&match->island, cut->opens, stride) != PLATE_NONE;
}

void enemies_feel_strike(Match *match, const Cut *cut) {
    MatchState *state = &match->state;
    const Player *player = &state->player;
    PlateSet floor = plates_minus(walk_floor(&state->ground), plates_or(cut->falls, cut->holds));
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        Enemy *enemy = &state->enemies[i];
        if (enemy->kind == ENEMY_BRUTE && enemy_is_aboard(enemy) &&
            brute_feels(match, enemy, cut, player->facing)) {
            int32_t bank = ability_bank(match, enemy, floor, player->plate, player->facing);
            wind_towards(match, enemy, bank, ticks_of_ms(match->rules.ground.crack_ms) - 1);
        }
    }
}

static void brute_lunge(Match *match, Enemy *brute) {
    enemy_fly(match, brute, brute->target, LUNGE_TICKS);
}

/* The Keeper slams when the player comes within its reach, and is free for a while after. */

bool keeper_is_rooted(const Match *match, const Enemy *keeper, Stamp when) {
    int32_t free = ticks_of_ms(match->rules.enemies[ENEMY_KEEPER].free_ms);
    switch (keeper->state) {
    case ENEMY_CLIMBING:
    case ENEMY_ROOTED:
        return true;
    case ENEMY_WINDING:
        return when < keeper->until || when >= keeper->until + free;
    case ENEMY_FREE:
        return when >= keeper->until;
    default:
        return false;
    }
}

static bool keeper_begin(Match *match, Enemy *keeper) {
    const Player *player = &match->state.player;
    if (player->state == PLAYER_FALLING ||
        !walk_within(keeper->position, player->position, reach_of(match, keeper))) {
        return false;
    }
    keeper->facing = vec2_angle(vec2_sub(player->position, keeper->position));
    enemy_wind(match, keeper, ACT_ABILITY, keeper->plate, warning_of(match, keeper));
    return true;
}

static void keeper_slam(Match *match, Enemy *keeper) {
    const EnemyRules *rules = &match->rules.enemies[ENEMY_KEEPER];
    if (walk_within(keeper->position, match->state.player.position, reach_of(match, keeper))) {
        player_hurt(match, rules->blow, keeper->position);
    }
    enemy_enter(&match->state, keeper, ENEMY_FREE, ticks_of_ms(rules->free_ms));
    ground_settle(match);
}

/* The leaper jumps to the nearest land that the heart holds, when it is cut off from it. */

static bool leaper_begin(Match *match, Enemy *leaper) {
    const Ground *ground = &match->state.ground;
    if (ground->steps[leaper->plate] < ROUTE_BLOCKED || plates_any(ground->cracking)) {
        return false;
    }
    PlateSet banks = island_connected(&match->island, ground->standing, plates_one(PLATE_HEART));
    int32_t bank = walk_nearest(&match->island, banks, leaper->position);
    if (bank == leaper->plate ||
        !walk_within(leaper->position, match->island.sites[bank], reach_of(match, leaper))) {
        return false;
    }
    wind_towards(match, leaper, bank, warning_of(match, leaper));
    return true;
}

static void leaper_leap(Match *match, Enemy *leaper) {
    enemy_fly(match, leaper, leaper->target, LEAP_TICKS);
}

/* The mason closes the nearest open plate within its reach. */

static bool mason_begin(Match *match, Enemy *mason) {
    const Ground *ground = &match->state.ground;
    if (!plates_any(ground->open)) {
        return false;
    }
    PlateSet gaps = plates_and(ground->open, island_around(&match->island, ground->standing));
    int32_t gap = walk_nearest(&match->island, gaps, mason->position);
    if (!plates_any(gaps) ||
        !walk_within(mason->position, match->island.sites[gap], reach_of(match, mason))) {
        return false;
    }
    wind_towards(match, mason, gap, warning_of(match, mason));
    return true;
}

static void mason_mend(Match *match, Enemy *mason) {
    const Ground *ground = &match->state.ground;
    if (plates_has(ground->open, mason->target) &&
        plates_any(plates_and(match->island.neighbours[mason->target], ground->standing))) {
        ground_raise(match, mason->target);
    }
}

static const struct {
    bool (*begin)(Match *match, Enemy *enemy);
    void (*finish)(Match *match, Enemy *enemy);
} ABILITIES[ENEMY_KIND_COUNT] = {
    [ENEMY_BRUTE] = {NULL, brute_lunge},
    [ENEMY_KEEPER] = {keeper_begin, keeper_slam},
    [ENEMY_LEAPER] = {leaper_begin, leaper_leap},
    [ENEMY_MASON] = {mason_begin, mason_mend},
};

bool ability_begin(Match *match, Enemy *enemy) {
    return ABILITIES[enemy->kind].begin && ABILITIES[enemy->kind].begin(match, enemy);
}

void ability_finish(Match *match, Enemy *enemy) {
    if (ABILITIES[enemy->kind].finish) {
        ABILITIES[enemy->kind].finish(match, enemy);
    }
}

bool enemy_is_caught(const Match *match, const Enemy *enemy, const Cut *cut, int32_t plate,
                     Direction facing) {
    if (!enemy_is_aboard(enemy)) {
        return false;
    }
    if (enemy->kind == ENEMY_CRAWLER && plates_has(cut->opens, enemy->plate) &&
        plates_any(cut->holds)) {
        PlateSet floor = plates_minus(walk_floor(&match->state.ground), cut->falls);
        floor = plates_minus(floor, cut->opens);
        return plates_has(cut->lost, ability_bank(match, enemy, floor, plate, facing));
    }
    if (enemy->kind == ENEMY_LEAPER) {
        return plates_has(cut->falls, enemy->plate);
    }
    return plates_has(cut->lost, enemy->plate) &&
           !(enemy->kind == ENEMY_BRUTE && brute_feels(match, enemy, cut, facing));
}
