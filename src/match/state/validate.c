#include "match/state/validate.h"

#include "match/enemies/enemy.h"
#include "match/ground.h"

static const char *validate_clock(const Match *match) {
    const MatchState *state = &match->state;
    bool goes_on = state->phase == PHASE_VICTORY && match_continues(match);
    bool decided = state->phase >= PHASE_VICTORY && !goes_on && !match_offers_retry(match);
    if (decided != (state->result != RESULT_NONE) ||
        (state->phase != PHASE_PLAY && state->phase_until <= state->phase_since)) {
        return "the phase does not fit the result or the time";
    }
    if (state->heart.health > state->heart.health_max ||
        state->player.health > state->player.health_max) {
        return "health is over its maximum";
    }
    for (int32_t i = 0; i < state->event_count; i++) {
        const Event *event = &state->events[i];
        if (event_names_enemy(event->kind) && event->amount >= ENEMY_KIND_COUNT) {
            return "an event names no kind of enemy";
        }
    }
    return NULL;
}

static const char *validate_ground(const Match *match) {
    const MatchState *state = &match->state;
    const Ground *ground = &state->ground;
    for (int32_t i = 0; i < match->island.plate_count; i++) {
        const PlateLife *life = &ground->plates[i];
        bool timed = life->state != PLATE_INTACT && life->state != PLATE_GONE;
        if ((timed && life->until <= life->since) ||
            (life->opens_at != 0 && life->opens_at <= life->cracked_at)) {
            return "a plate's time ends before it starts";
        }
    }
    if (ground->plates[PLATE_HEART].state != PLATE_INTACT ||
        plates_has(ground->cracking, PLATE_HEART)) {
        return "the heart does not stand";
    }
    if (plates_any(plates_minus(ground->cracking, ground->standing))) {
        return "a plate cracks that does not stand";
    }
    PlateSet held = ground_held(match, ground->standing, state->now);
    if (!plates_equal(plates_minus(ground->standing, held), ground->detaching)) {
        return "loose land is under no warning";
    }
    return NULL;
}

static const char *validate_actors(const Match *match) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    bool waits = player->state == PLAYER_WALKING || player->state == PLAYER_AIMING;
    if (!waits && player->until <= player->since) {
        return "the player's time ends before it starts";
    }
    if (player->state != PLAYER_DASHING && player->state != PLAYER_FALLING &&
        !plates_has(state->ground.standing, player->plate)) {
        return "the player stands on nothing";
    }
    if (state->lure.until != 0 && state->lure.until <= state->lure.since) {
        return "the lure's time ends before it starts";
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        bool rests = enemy->state == ENEMY_ROOTED || enemy->state == ENEMY_WALKING;
        if (enemy->state != ENEMY_ABSENT && !rests && enemy->until <= enemy->since) {
            return "an enemy's time ends before it starts";
        }
        if (enemy_is_aboard(enemy) && !plates_has(state->ground.standing, enemy->plate)) {
            return "an enemy stands on nothing";
        }
        bool has_roots = enemy->state == ENEMY_ROOTED || enemy->state == ENEMY_FREE;
        bool runs = enemy->state == ENEMY_CHARGING || enemy->state == ENEMY_DAZED;
        if (ability_of(enemy)->roots ? runs : has_roots) {
            return "an enemy's state does not fit its kind";
        }
        if (enemy->state != ENEMY_ABSENT && enemy_rules(match, enemy)->warning_ms == 0) {
            return "the rules lack an enemy's kind";
        }
    }
    return NULL;
}

const char *match_validate(const Match *match) {
    const char *fault = validate_clock(match);
    fault = fault ? fault : validate_ground(match);
    return fault ? fault : validate_actors(match);
}
