#include "bot/bot.h"

#include "base/integer.h"
#include "bot/dodge.h"
#include "bot/hands.h"
#include "bot/herd.h"
#include "bot/puzzle_pilot.h"
#include "bot/style.h"
#include "match/enemies/enemy.h"
#include "match/expedition.h"
#include "match/ground.h"
#include "match/lure.h"
#include "match/walk.h"

enum { BOT_STREAM = 0xB07, SURVEY_GAP = 16, BLIND_RANGE = 7 * ONE_UNIT };

void bot_start(Bot *bot, Skill skill, uint32_t seed) {
    *bot = (Bot){.skill = (uint8_t)skill,
                 .random = random_stream(seed, BOT_STREAM + (uint32_t)skill),
                 .goal = PLATE_NONE};
}

static void drop_plan(Bot *bot, Stamp survey_at) {
    bot->plan = (Plan){0};
    bot->surveying = false;
    bot->survey_at = survey_at;
}

static void think(Bot *bot, const Match *match) {
    const Style *style = &STYLES[bot->skill];
    Stamp now = match->state.now;
    if (!bot->surveying && now >= bot->survey_at && !ground_is_braced(&match->state)) {
        survey_begin(&bot->survey, match, style, bot->plan);
        bot->surveying = true;
    }
    if (!bot->surveying || !survey_continue(&bot->survey, match, style)) {
        return;
    }
    if (bot->plan.kind == PLAN_NONE) {
        bot->acts_at = now + random_between(&bot->random, 0, style->dither);
        bot->error = random_between(&bot->random, -style->slack, style->slack);
    }
    bot->plan = bot->survey.best;
    bool keeps_site = plates_has(bot->site.land, match->state.player.plate) &&
                      !plates_any(plates_minus(bot->site.land, walk_floor(&match->state.ground)));
    if (plates_any(bot->survey.site.land) && !lure_is_lit(&match->state) && !keeps_site) {
        bot->site = bot->survey.site;
    }
    bot->surveying = false;
    bot->survey_at = now + (bot->plan.kind == PLAN_NONE ? SURVEY_GAP / 4 : SURVEY_GAP);
}

static Command go_to(Bot *bot, const Match *match, int32_t plate) {
    Vec2 here = match->state.player.position;
    return hands_travel(bot, match, plate,
                        plate == PLATE_HEART ? walk_landing(&match->island, plate, here)
                                             : match->island.sites[plate]);
}

static Command go_home(Bot *bot, const Match *match) {
    if (match->state.ground.steps[match->state.player.plate] <= 1) {
        return hands_rest(&match->state.player);
    }
    return go_to(bot, match, PLATE_HEART);
}

/* Walks into a rooted enemy's reach, and then waits for it to wind up. */
static Command bait(Bot *bot, const Match *match, const Enemy *enemy) {
    fix16_t reach = enemy_reach(match, enemy) - ONE_UNIT / 4;
    if (walk_within(enemy->position, match->state.player.position, reach)) {
        return hands_rest(&match->state.player);
    }
    return hands_travel(bot, match, enemy->plate, enemy->position);
}

/* True if any enemy of the plan has still to climb, land or slam. */
static bool is_early(const Plan *plan, const MatchState *state) {
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (((plan->enemies & ~state->aim.caught) >> i & 1) && enemy_is_alive(enemy) &&
            (enemy_is_slamming(enemy) || !enemy_is_aboard(enemy))) {
            return true;
        }
    }
    return false;
}

static bool is_aimed(const MatchState *state, Direction facing) {
    const Player *player = &state->player;
    return player->state == PLAYER_AIMING && player->controls.armed && player->facing == facing &&
           state->now >= player->strike_ready;
}

/* A d-pad turns by taking a step, which must not leave the plate. */
static bool is_placed(const Bot *bot, const Match *match, Direction facing) {
    const Player *player = &match->state.player;
    Vec2 ahead = walk_ahead(player->position, direction_angle(facing), ONE_UNIT / 3);
    return player->plate == bot->plan.plate &&
           (!hands_must_step(bot, player, facing) || player->plate == PLATE_HEART ||
            island_plate_at(&match->island, ahead) == player->plate);
}

static Command cut(Bot *bot, const Match *match) {
    const MatchState *state = &match->state;
    const Plan *plan = &bot->plan;
    const Style *style = &STYLES[bot->skill];
    Direction facing = direction_add(plan->facing, bot->error);
    if (!is_placed(bot, match, facing)) {
        return go_to(bot, match, plan->plate);
    }
    bool herds = style_herds(style, match);
    if (!is_aimed(state, facing) || (herds ? herd_is_early(bot, match) : is_early(plan, state))) {
        return hands_aim(bot, match, facing);
    }
    /* The bot lets go if the preview shows a catch at about the cost that it planned. */
    int32_t least = herds ? __builtin_popcountll(plan->enemies) / 2 : 0;
    if (state->aim.enemies > least && !state->aim.drops_player &&
        plates_count(state->aim.lost) <= plan->plates + 2 + 2 * style->slack) {
        drop_plan(bot, state->now + 2);
        return (Command){0};
    }
    /* The preview shows a miss, so the bot steadies its aim or waits for a new survey. */
    if (bot->error != 0) {
        bot->error /= 2;
        bot->acts_at = state->now + style->reaction;
    }
    return hands_aim(bot, match, facing);
}

/* Goes up to the nearest enemy, baiting it if it is rooted, and strikes straight at it. */
static Command strike_blindly(Bot *bot, const Match *match) {
    const MatchState *state = &match->state;
    Vec2 here = state->player.position;
    const Enemy *nearest = NULL;
    for (const Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        if (enemy_is_alive(enemy) &&
            (!nearest || vec2_distance_squared(enemy->position, here) <
                             vec2_distance_squared(nearest->position, here))) {
            nearest = enemy;
        }
    }
    if (!nearest) {
        return go_home(bot, match);
    }
    if (nearest->state == ENEMY_ROOTED) {
        return bait(bot, match, nearest);
    }
    if (!walk_within(nearest->position, here, BLIND_RANGE)) {
        return hands_travel(bot, match, nearest->plate, nearest->position);
    }
    Direction facing = direction_nearest(vec2_angle(vec2_sub(nearest->position, here)));
    bool ready = enemy_is_aboard(nearest) && nearest->state != ENEMY_WINDING;
    return ready && is_aimed(state, facing) ? (Command){0} : hands_aim(bot, match, facing);
}

/* A bot picks its destination and its upgrade blindly, so that `balance` meets them all. */
static uint8_t pick(Bot *bot, const Match *match) {
    int32_t last = int_max(expedition_offer(match).upgrade_count - 1, 0);
    int32_t destination = random_between(&bot->random, 0, OFFERED_DESTINATIONS - 1);
    return expedition_choice(destination, random_between(&bot->random, 0, last));
}

Command bot_command(Bot *bot, const Match *match) {
    if (mode_of(match->setup)->puzzle) {
        return puzzle_pilot_command(match);
    }
    const MatchState *state = &match->state;
    const Style *style = &STYLES[bot->skill];
    if (state->phase != PHASE_PLAY || bot->skill == SKILL_IDLE) {
        drop_plan(bot, 0);
        bot->goal = PLATE_NONE;
        bot->site = (Site){0};
        return (Command){.choice = expedition_awaits_choice(match) ? pick(bot, match) : 0};
    }
    if (!style->blind) {
        think(bot, match);
    }
    Command command;
    if (dodge(bot, match, &command)) {
        return command;
    }
    if (plates_has(state->ground.detaching, state->player.plate)) {
        return go_home(bot, match);
    }
    if (style->blind) {
        return strike_blindly(bot, match);
    }
    if (style_herds(style, match) && herd(bot, match, &command)) {
        return command;
    }
    if (bot->plan.kind == PLAN_NONE) {
        bool busy = ground_is_braced(state) || bot->survey.target_count > 0;
        return busy ? hands_rest(&match->state.player) : go_home(bot, match);
    }
    if (state->now < bot->acts_at) {
        return (Command){.buttons = state->player.controls.armed ? BUTTON_STRIKE : 0};
    }
    if (bot->plan.kind == PLAN_BAIT) {
        return bait(bot, match, &state->enemies[__builtin_ctzll(bot->plan.enemies)]);
    }
    return cut(bot, match);
}

void bot_finish(Bot *bot, Match *match) {
    while (!match_over(match)) {
        match_tick(match, bot_command(bot, match));
    }
}
