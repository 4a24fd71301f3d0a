#include "bot/herd.h"

#include "base/integer.h"
#include "bot/hands.h"
#include "bot/style.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/heave.h"
#include "match/lure.h"
#include "match/walk.h"

/* The bot starts on each of these tasks when the crowd is this many ticks from being whole. */
enum { AIM_LEAD = 70, HEAVE_LEAD = 100, BAIT_LEAD = 130 };

/* It strikes when a dazed enemy of its catch is this near to waking. */
enum { WAKING_TICKS = 40 };

/* Returns the ticks until the last enemy that can reach the lure in time has done so. */
static int32_t ticks_to_gather(const Match *match) {
    const MatchState *state = &match->state;
    int32_t left = state->lure.until - state->now - LURE_MARGIN;
    int32_t longest = 0;
    for (int32_t i = 0; lure_is_lit(state) && i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy_is_alive(enemy) && enemy_is_lured(match, enemy)) {
            int32_t ticks = survey_ticks_to_lure(match, enemy);
            longest = ticks < left ? int_max(longest, ticks) : longest;
        }
    }
    return longest;
}

/* True if the enemy would escape the cut of the site, or spoil it, unless it is heaved. */
static bool needs_heave(const Bot *bot, const Match *match, const Enemy *enemy) {
    const Ability *ability = ability_of(enemy);
    const EnemyRules *rules = enemy_rules(match, enemy);
    bool inside = plates_has(bot->site.land, enemy->plate);
    if (!enemy_is_aboard(enemy) || ability->roots || (enemy->state == ENEMY_DAZED && inside) ||
        !walk_within(enemy->position, match->island.sites[bot->site.lure_plate], 7 * ONE_UNIT)) {
        return false;
    }
    bool escapes = ability->leaps && rules->daze_ms > 0 && !match->rules.cut.stuns;
    return escapes || rules->guard_cm > 0 || rules->hunt_cm_s > 0;
}

/* Walks up to the enemies that need it, from the side away from the lure, and heaves them. */
static bool heave_in(Bot *bot, const Match *match, Command *command) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    Vec2 lure = match->island.sites[bot->site.lure_plate];
    uint64_t reached = heave_targets(match, player->position, player->facing);
    int32_t wanted = 0;
    int32_t gained = 0;
    Vec2 sum = {0, 0};
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (needs_heave(bot, match, enemy)) {
            wanted++;
            sum = vec2_add(sum, enemy->position);
            gained += (reached >> i & 1) &&
                      walk_plate_at(&match->island, bot->site.land,
                                    heave_landing(match, enemy, player->facing)) != PLATE_NONE;
        }
    }
    if (wanted == 0) {
        return false;
    }
    Vec2 middle = {sum.x / wanted, sum.z / wanted};
    bool close = walk_within(middle, player->position, 5 * ONE_UNIT / 2);
    if (gained == wanted || (gained > 0 && close)) {
        *command = hands_press(player, BUTTON_RAISE);
        return true;
    }
    Angle inward = walk_within(middle, lure, 2 * ONE_UNIT) ? direction_angle(bot->site.facing)
                                                           : vec2_angle(vec2_sub(lure, middle));
    Angle towards = vec2_angle(vec2_sub(middle, player->position));
    bool behind = int_abs(angle_turn(inward, towards)) < ANGLE_EIGHTH;
    if (behind && close) {
        return false;
    }
    Vec2 point = behind ? middle : walk_ahead(middle, inward, -3 * ONE_UNIT);
    int32_t plate = walk_plate_at(&match->island, walk_floor(&state->ground), point);
    if (plate != PLATE_NONE) {
        *command = hands_travel(bot, match, plate, point);
    }
    return plate != PLATE_NONE;
}

static Command wait_on(Bot *bot, const Match *match, int32_t plate) {
    Vec2 site = match->island.sites[plate];
    bool there =
        match->state.player.plate == plate &&
        (plate == PLATE_HEART || walk_within(match->state.player.position, site, ONE_UNIT));
    return there ? hands_rest(&match->state.player) : hands_travel(bot, match, plate, site);
}

/* True if a lure would draw anybody. The bot saves it while a pack is only about to be marked. */
static bool is_worth_luring(const Match *match) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        const EnemyRules *rules = enemy_rules(match, enemy);
        if (enemy_is_alive(enemy) && !plates_has(match->state.ground.detaching, enemy->plate) &&
            (rules->lured_cm_s > 0 || rules->follow_ms > 0)) {
            return true;
        }
    }
    return false;
}

/* Hunters and the colossus come to the player, so the bot waits for them on the site too. */
static bool go_to_site(Bot *bot, const Match *match, Command *command) {
    const MatchState *state = &match->state;
    bool ready =
        state->now >= state->lure.ready && state->now >= bot->acts_at && is_worth_luring(match);
    bool there =
        state->player.plate == bot->site.lure_plate &&
        walk_within(state->player.position, match->island.sites[bot->site.lure_plate], ONE_UNIT);
    *command = ready && there ? hands_press(&state->player, BUTTON_LURE)
                              : wait_on(bot, match, bot->site.lure_plate);
    return true;
}

/* The colossus is stuck only briefly, so a cut that takes it must not wait for a heave. */
static bool plan_takes_boss(const Plan *plan, const MatchState *state) {
    for (uint64_t left = plan->enemies; plan->kind == PLAN_CUT && left != 0; left &= left - 1) {
        if (ability_of(&state->enemies[__builtin_ctzll(left)])->strides) {
            return true;
        }
    }
    return false;
}

bool herd(Bot *bot, const Match *match, Command *command) {
    const MatchState *state = &match->state;
    const Style *style = &STYLES[bot->skill];
    if (!plates_has(plates_and(bot->site.land, walk_floor(&state->ground)), bot->site.lure_plate) ||
        ground_is_braced(state) || plates_has(state->ground.detaching, bot->site.lure_plate)) {
        return false;
    }
    bool boss = stride_foot_count(match) > 0;
    if (boss && !stride_is_stuck(match, state->now + TICKS_PER_SECOND / 2)) {
        return go_to_site(bot, match, command);
    }
    if (!lure_is_lit(state) && !boss) {
        return bot->plan.kind != PLAN_CUT &&
               (bot->plan.kind != PLAN_BAIT ||
                state->now >= state->lure.ready - TICKS_PER_SECOND) &&
               go_to_site(bot, match, command);
    }
    int32_t gathering = boss ? 0 : ticks_to_gather(match);
    if (gathering <= HEAVE_LEAD && style_heaves(style, match) &&
        !plan_takes_boss(&bot->plan, state) && state->now >= state->player.raise_ready &&
        heave_in(bot, match, command)) {
        return true;
    }
    if (bot->plan.kind == PLAN_NONE ||
        gathering > (bot->plan.kind == PLAN_BAIT ? BAIT_LEAD : AIM_LEAD)) {
        *command =
            wait_on(bot, match, bot->plan.kind == PLAN_CUT ? bot->plan.plate : bot->site.stand);
        return true;
    }
    return false;
}

bool herd_is_early(const Bot *bot, const Match *match) {
    const MatchState *state = &match->state;
    bool coming = false;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (state->aim.caught >> i & 1) {
            bool waking = enemy->state == ENEMY_DAZED && enemy->until - state->now < WAKING_TICKS;
            if (waking || ability_of(enemy)->roots) {
                return false;
            }
        } else if ((bot->plan.enemies >> i & 1) && enemy_is_alive(enemy)) {
            coming |=
                enemy_is_slamming(enemy) || enemy->state == ENEMY_AIRBORNE ||
                (enemy_is_lured(match, enemy) && !enemy->waits && enemy->state != ENEMY_DAZED);
        }
    }
    return coming && state->lure.until - state->now > LURE_MARGIN;
}
