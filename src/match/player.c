#include "match/player.h"

#include "base/integer.h"
#include "match/controls.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/heave.h"
#include "match/lure.h"
#include "match/score.h"
#include "match/strike.h"
#include "match/walk.h"

enum { SHOVE_TICKS = 12, SHOVE_LENGTH = 2 * ONE_UNIT, GLIDE_STEP = ONE_UNIT / 4 };

void player_enter(MatchState *state, PlayerState next, int32_t ticks) {
    Player *player = &state->player;
    player->state = (uint8_t)next;
    player->since = state->now;
    player->until = ticks == 0 ? 0 : state->now + ticks;
    player->moving = false;
}

static void stand_by_heart(Match *match) {
    Player *player = &match->state.player;
    player_enter(&match->state, PLAYER_WALKING, 0);
    player->plate = PLATE_HEART;
    player->position = walk_landing(&match->island, PLATE_HEART, (Vec2){0, 4 * ONE_UNIT});
    player->facing = direction_nearest(ANGLE_QUARTER);
    player->health = player->health_max;
}

void player_start(Match *match) {
    Player *player = &match->state.player;
    *player =
        (Player){.lives = int_max(1, match->rules.player.lives - match->state.journey.lives_lost),
                 .health_max = match->rules.player.health};
    stand_by_heart(match);
}

/* Starts a straight move of up to `length`, as far as there is ground to end on. It never crosses
 * the Heartstone, and crosses a gap only if `leaps`. */
static void glide(Match *match, Angle heading, fix16_t length, bool leaps) {
    Player *player = &match->state.player;
    PlateSet floor = walk_floor(&match->state.ground);
    /* A leap that would end just short of the far bank stretches to reach it. */
    fix16_t limit = leaps ? length + length / 3 : length;
    player->from = player->position;
    player->to = player->position;
    player->landing = player->plate;
    for (fix16_t along = GLIDE_STEP; along <= limit; along += GLIDE_STEP) {
        Vec2 point = walk_ahead(player->from, heading, along);
        if (walk_within(point, (Vec2){0, 0}, STONE_CLEARANCE - GLIDE_STEP)) {
            return;
        }
        int32_t plate = walk_plate_at(&match->island, floor, point);
        Vec2 toes = walk_ahead(point, heading, GLIDE_STEP);
        if (plate != PLATE_NONE && walk_plate_at(&match->island, floor, toes) != PLATE_NONE) {
            player->to = point;
            player->landing = (uint8_t)plate;
            if (along >= length) {
                return;
            }
        } else if (!leaps) {
            return;
        }
    }
}

static void lose_life(MatchState *state) {
    state->player.lives = int_max(0, state->player.lives - 1);
    state->player.controls.strike_until = 0;
    event_add(state, EVENT_PLAYER_FELL, 0, state->player.position);
}

void player_hurt(Match *match, int32_t damage, Vec2 source) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    if (!player_is_exposed(state)) {
        return;
    }
    player->health = int_max(0, player->health - damage);
    player->hurt_at = state->now;
    state->streak = 0;
    player->shield_until = state->now + ticks_of_ms(match->rules.player.shield_ms);
    event_add(state, EVENT_PLAYER_HURT, damage, player->position);
    if (player->state == PLAYER_STRIKING) {
        strike_land(match); /* a strike that has been let go always lands, and where it was shown */
    }
    bool out = player->health == 0;
    player->controls.strike_until = 0;
    player_enter(state, PLAYER_SHOVED,
                 out ? ticks_of_ms(match->rules.player.return_ms) : SHOVE_TICKS);
    glide(match, vec2_angle(vec2_sub(player->position, source)), SHOVE_LENGTH, false);
    if (out) {
        lose_life(state);
    }
}

void player_keep_footing(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    if (plates_has(state->ground.standing, player->plate) || player->state == PLAYER_DASHING ||
        player->state == PLAYER_FALLING) {
        return;
    }
    if (plates_has(state->ground.open, player->plate) && player->health > 0) {
        /* Chasms never kill. */
        int32_t bank = walk_nearest(&match->island, walk_floor(&state->ground), player->position);
        player_enter(state, PLAYER_DASHING, SHOVE_TICKS);
        player->from = player->position;
        player->to = walk_landing(&match->island, bank, player->position);
        player->landing = (uint8_t)bank;
        return;
    }
    if (player->health > 0) {
        lose_life(state);
    }
    state->streak = 0;
    state->tally.falls++;
    state->island_tally.falls++;
    player_enter(state, PLAYER_FALLING, ticks_of_ms(match->rules.player.return_ms));
}

static void come_back(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    if (player->lives == 0) {
        return;
    }
    stand_by_heart(match);
    player->returned_at = state->now;
    player->shield_until = state->now + 2 * ticks_of_ms(match->rules.player.shield_ms);
    event_add(state, EVENT_PLAYER_RETURNED, 0, player->position);
}

static void glide_on(Match *match, int32_t ticks) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    int32_t done = int_min(state->now - player->since, ticks);
    player->position = walk_between(player->from, player->to, done, ticks);
    int32_t under = walk_plate_at(&match->island, state->ground.standing, player->position);
    if (done == ticks || under != PLATE_NONE) {
        player->plate = done == ticks ? player->landing : (uint8_t)under;
    }
    if (state->now >= player->until && player->health > 0) {
        player_enter(state, PLAYER_WALKING, 0);
    }
    player_keep_footing(match);
}

static void dash(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    const PlayerRules *rules = &match->rules.player;
    Direction way = command.moving ? command.move : player->facing;
    if (match->rules.score.streak_dodge > 0 && player_is_exposed(state) &&
        enemies_threaten(match, player->position)) {
        score_move_streak(match, match->rules.score.streak_dodge);
        event_add(state, EVENT_CLOSE_CALL, state->streak, player->position);
    }
    player_enter(state, PLAYER_DASHING, ticks_of_ms(rules->dash_ms));
    player->facing = command.aiming ? command.aim : way;
    player->dashed_at = state->now;
    player->dash_ready = state->now + ticks_of_ms(rules->dash_cooldown_ms);
    glide(match, direction_angle(way), length_of_cm(rules->dash_cm), true);
    event_add(state, EVENT_DASH, 0, player->position);
}

/* Uses up a press that is waiting in *until, once its cooldown is over. */
static bool fires(Stamp now, Stamp *until, Stamp ready) {
    if (*until < now || ready > now) {
        return false;
    }
    *until = 0;
    return true;
}

static void obey(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    Controls *controls = &player->controls;
    controls_turn(match, command);
    player->moving = false;
    if (fires(state->now, &controls->dash_until, player->dash_ready)) {
        dash(match, command);
    } else if (fires(state->now, &controls->strike_until, player->strike_ready)) {
        strike_begin(match);
    } else if (fires(state->now, &controls->raise_until, player->raise_ready)) {
        if (!heave(match)) {
            strike_raise(match);
        }
    } else if (fires(state->now, &controls->lure_until, state->lure.ready)) {
        lure_plant(match);
    } else if (command.moving && player->state == PLAYER_WALKING) {
        fix16_t pace = length_of_cm(match->rules.player.speed_cm_s) / TICKS_PER_SECOND;
        player->moving = walk_step(&match->island, walk_floor(&state->ground), &player->position,
                                   &player->plate, direction_angle(command.move), pace);
    }
}

void player_tick(Match *match, Command command) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    bool time_up = state->now >= player->until;
    controls_press(match, command);
    if (player->state == PLAYER_WALKING || player->state == PLAYER_AIMING) {
        obey(match, command);
    } else if (time_up && player->state == PLAYER_STRIKING) {
        strike_land(match);
        player_enter(state, PLAYER_WALKING, 0);
    } else if (time_up && (player->state == PLAYER_FALLING || player->health == 0)) {
        come_back(match);
    } else if (player->state == PLAYER_DASHING) {
        glide_on(match, int_clamp(player->until - player->since, 1, TICKS_PER_SECOND));
    } else if (player->state == PLAYER_SHOVED) {
        glide_on(match, SHOVE_TICKS);
    }
}
