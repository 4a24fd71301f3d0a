#include "scene/preview.h"

#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/heave.h"

static uint64_t enemies_on(const MatchState *state, PlateSet plates) {
    uint64_t found = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (plates_has(plates, state->enemies[i].plate) && enemy_is_aboard(&state->enemies[i])) {
            found |= UINT64_C(1) << i;
        }
    }
    return found;
}

/* Finds the land that would hang on bridges and rooted enemies alone, and returns those. */
static PlateSet find_blamed(const Match *match, bool aiming) {
    const MatchState *state = &match->state;
    const Cut *cut = &state->aim;
    PlateSet heart = plates_one(PLATE_HEART);
    Stamp opens_at = state->now + 1 + ticks_of_ms(match->rules.player.wind_up_ms) +
                     ticks_of_ms(match->rules.ground.crack_ms);
    PlateSet anchors = plates_minus(ground_anchors(match, opens_at), heart);
    PlateSet firm = plates_or(state->ground.kinds[PLATE_BEDROCK], mend_pinned(match));
    firm = plates_or(firm, anchors);
    if (!plates_any(firm) || !plates_any(plates_or(cut->opens, cut->shatters))) {
        return plates_none();
    }
    PlateSet kept = plates_minus(state->ground.standing, state->ground.cracking);
    kept = plates_minus(kept, plates_or(cut->opens, plates_or(cut->falls, cut->holds)));
    PlateSet fault =
        fault_plates(&match->tables, &match->island, state->player.plate, state->player.facing);
    PlateSet bridges = plates_and(plates_and(firm, fault), kept);
    PlateSet beyond = plates_minus(kept, bridges);
    PlateSet home = island_connected(&match->island, beyond, heart);
    PlateSet spared = plates_minus(beyond, home);
    if (!plates_any(spared) || (!aiming && (cut->enemies > 0 || enemies_on(state, spared) == 0))) {
        return plates_none();
    }
    bridges = plates_and(bridges, island_around(&match->island, spared));
    return plates_or(bridges, plates_and(anchors, spared));
}

Preview preview_of(const Match *match, bool shows_aim) {
    const MatchState *state = &match->state;
    const Player *player = &state->player;
    const Cut *cut = &state->aim;
    Preview preview = {.detail = PREVIEW_NONE};
    if (player->state == PLAYER_WALKING && player->raise_ready <= state->now) {
        preview.heavable = heave_targets(match, player->position, player->facing);
    }
    if (!shows_aim) {
        return preview;
    }
    bool aiming = player->state == PLAYER_AIMING || player->state == PLAYER_STRIKING;
    bool catches = cut->enemies > 0 && !cut->drops_player;
    preview.detail = aiming ? PREVIEW_FULL : catches ? PREVIEW_OUTLINE : PREVIEW_LINE;
    if (preview.detail != PREVIEW_LINE) {
        preview.caught = cut->caught;
        preview.escaping = enemies_on(state, cut->lost) & ~cut->caught;
    }
    if (aiming || !player->moving) {
        preview.blamed = find_blamed(match, aiming);
    }
    return preview;
}
