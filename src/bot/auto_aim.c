#include "bot/auto_aim.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/walk.h"

/* In hundredths of an enemy. Any catch is worth a little extra: the player did ask for a cut. */
enum { CATCH_WORTH = 150, ENEMY_WORTH = 100, PLATE_COST = 20, HUNGER_COST = 150 };

/* Land that hangs only on a rooted enemy is not safe, because the enemy may let go. */
static bool is_safe(const Match *match, const Cut *cut) {
    const MatchState *state = &match->state;
    PlateSet left = plates_minus(walk_floor(&state->ground), plates_or(cut->opens, cut->shatters));
    PlateSet held = island_connected(&match->island, left, plates_one(PLATE_HEART));
    return plates_equal(left, walk_floor(&state->ground)) || plates_has(held, state->player.plate);
}

static int32_t value_of(const MatchState *state, const Cut *cut) {
    int32_t plates = plates_count(cut->lost);
    int32_t spare = state->ground.land + cut->enemies - state->heart.land_floor;
    int32_t gain = cut->enemies > 0 ? CATCH_WORTH + ENEMY_WORTH * cut->enemies : 0;
    return gain - PLATE_COST * plates - HUNGER_COST * int_clamp(plates - spare, 0, plates);
}

Command auto_aim(const Match *match, Command command) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    bool striking = (command.buttons & BUTTON_STRIKE) || player->controls.armed ||
                    player->controls.strike_until > state->now;
    if (state->phase != PHASE_PLAY || !striking) {
        return command;
    }
    int32_t most = INT32_MIN;
    /* Outwards from the present facing, so that the aim rests where nothing is better. */
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        Direction facing = direction_add(player->facing, i % 2 ? (i + 1) / 2 : -i / 2);
        Cut cut = match_predict(match, player->plate, facing);
        int32_t value = value_of(state, &cut);
        if (value > most && is_safe(match, &cut)) {
            most = value;
            command.aiming = true;
            command.aim = facing;
        }
    }
    if (most == INT32_MIN) {
        /* Nowhere is safe. A fresh press of another button calls the strike off. */
        command.buttons = BUTTON_STRIKE | (BUTTON_RAISE & ~player->controls.buttons);
    }
    return command;
}
