/* The player walks, dashes, is hurt and falls. */
#pragma once

#include "match/match.h"

void player_start(Match *match);
void player_tick(Match *match, Command command);

/* Call this when plates have opened or fallen. */
void player_keep_footing(Match *match);

/* Deals a blow that shoves the player away from `source`. */
void player_hurt(Match *match, int32_t damage, Vec2 source);

/* True if a blow would land now. */
static inline bool player_is_exposed(const MatchState *state) {
    const Player *player = &state->player;
    return state->now >= player->shield_until && player->state != PLAYER_DASHING &&
           player->state != PLAYER_SHOVED && player->state != PLAYER_FALLING;
}

/* `ticks` is 0 for a state with no set end. */
void player_enter(MatchState *state, PlayerState next, int32_t ticks);
