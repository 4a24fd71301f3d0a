#include "match/strike.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/ground.h"
#include "match/player.h"

enum { CONFIRM_TICKS = 3 * TICKS_PER_SECOND, RAISE_ARC = ANGLE_QUARTER * 3 / 4 };

static bool needs_confirming(const Match *match) {
    const Player *player = &match->state.player;
    int32_t limit = match_island_rules(match)->confirm_plates;
    if (limit == 0 || mode_of(match->setup)->endless || match->state.now <= player->confirm_until) {
        return false;
    }
    Cut cut = match_predict_later(match, player->plate, player->facing, -1);
    return cut.drops_player || plates_count(cut.lost) >= limit;
}

void strike_begin(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    if (needs_confirming(match)) {
        player->confirm_until = state->now + CONFIRM_TICKS;
        player_enter(state, PLAYER_WALKING, 0);
        event_add(state, EVENT_REFUSED, 0, player->position);
        return;
    }
    player->confirm_until = 0;
    player->strike_ready = state->now + ticks_of_ms(match->rules.player.strike_cooldown_ms);
    player_enter(state, PLAYER_STRIKING, ticks_of_ms(match->rules.player.wind_up_ms));
    event_add(state, EVENT_WIND_UP, 0, player->position);
}

void strike_land(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    int32_t wind_up = ticks_of_ms(match->rules.player.wind_up_ms);
    Cut cut = match_predict_later(match, player->plate, player->facing, -1 - wind_up);
    player->struck_at = state->now;
    player->strike_plate = player->plate;
    player->strike_facing = player->facing;
    state->tally.strikes++;
    state->island_tally.strikes++;
    event_add(state, EVENT_STRIKE, plates_count(cut.opens), player->position);
    ground_crack(match, plates_or(cut.opens, cut.shatters));
    ground_shake(match, cut.shatters);
    enemies_feel_strike(match, &cut);
}

int32_t strike_raise_target(const Match *match, int32_t plate, Direction facing) {
    const Ground *ground = &match->state.ground;
    const Island *island = &match->island;
    PlateSet gaps = plates_minus(island->neighbours[plate], ground->standing);
    gaps = plates_minus(gaps, ground->falling);
    if (ground->growth <= -match->rules.ground.regrow_bank) {
        gaps = plates_and(gaps, ground->open);
    }
    int32_t target = PLATE_NONE;
    int32_t least = RAISE_ARC;
    while (plates_any(gaps)) {
        int32_t gap = plates_take(&gaps);
        Angle bearing = vec2_angle(vec2_sub(island->sites[gap], island->sites[plate]));
        int32_t turn = int_abs(angle_turn(direction_angle(facing), bearing));
        if (turn < least) {
            least = turn;
            target = gap;
        }
    }
    return target;
}

/* Land that is gone is borrowed from regrowth, so raising by hand wins none. */
void strike_raise(Match *match) {
    MatchState *state = &match->state;
    Player *player = &state->player;
    int32_t target = strike_raise_target(match, player->plate, player->facing);
    if (target == PLATE_NONE) {
        event_add(state, EVENT_REFUSED, 0, player->position);
        return;
    }
    if (!plates_has(state->ground.open, target)) {
        state->ground.growth--;
    }
    player->raised_at = state->now;
    player->raise_ready = state->now + ticks_of_ms(match->rules.player.raise_cooldown_ms);
    event_add(state, EVENT_RAISE, 1, match->island.sites[target]);
    ground_raise(match, target);
}
