/* The one answer to "what would this strike do", for the preview, auto-aim, bots and the strike. */
#include "island/connect.h"
#include "match/enemy.h"
#include "match/ground.h"
#include "match/walk.h"

/* Whether a heavy chunk, cut off at `opens_at`, is joined again before it falls. `left` is what
 * stands once the light chunks have gone. */
static bool is_saved(const Match *match, PlateSet opens, PlateSet chunk, PlateSet left,
                     Stamp opens_at) {
    const Ground *ground = &match->state.ground;
    Stamp deadline = ground_deadline(match, chunk, opens_at);
    if (opens_at + ticks_of_ms(match->rules.ground.chasm_ms) <= deadline) {
        left = plates_or(left, opens);
    }
    for (PlateSet open = ground->open; plates_any(open);) {
        int32_t plate = plates_take(&open);
        if (ground->plates[plate].until <= deadline) {
            plates_add(&left, plate);
        }
    }
    PlateSet held = island_connected(&match->island, left, ground_anchors(match, deadline));
    return plates_any(plates_and(held, chunk));
}

static void find_chunks(const Match *match, Cut *cut, PlateSet anchors, Stamp opens_at) {
    const Island *island = &match->island;
    const Ground *ground = &match->state.ground;
    PlateSet left = plates_minus(walk_floor(ground), cut->opens);
    PlateSet loose = plates_minus(left, island_connected(island, left, anchors));
    PlateSet earlier = plates_none();
    while (plates_any(loose)) {
        PlateSet chunk = island_take_chunk(island, &loose);
        if (!plates_any(plates_minus(chunk, ground->detaching)) &&
            !plates_any(plates_and(island_around(island, chunk), cut->opens))) {
            earlier = plates_or(earlier, chunk);
            continue;
        }
        if (ground_is_heavy(&match->rules, chunk)) {
            cut->holds = plates_or(cut->holds, chunk);
        } else {
            cut->falls = plates_or(cut->falls, chunk);
        }
    }
    cut->lost = cut->falls;
    for (PlateSet heavy = cut->holds; plates_any(heavy);) {
        PlateSet chunk = island_take_chunk(island, &heavy);
        if (!is_saved(match, cut->opens, chunk, plates_minus(left, cut->falls), opens_at)) {
            cut->lost = plates_or(cut->lost, chunk);
        }
    }
    /* An earlier strike's chunk counts only if this one takes away its way back. */
    while (plates_any(earlier)) {
        PlateSet chunk = island_take_chunk(island, &earlier);
        if (!is_saved(match, cut->opens, chunk, plates_minus(left, cut->falls), opens_at) &&
            is_saved(match, plates_none(), chunk, walk_floor(ground), opens_at)) {
            cut->holds = plates_or(cut->holds, chunk);
            cut->lost = plates_or(cut->lost, chunk);
        }
    }
}

Cut match_predict_later(const Match *match, int32_t plate, Direction facing, int32_t delay) {
    const MatchState *state = &match->state;
    Stamp opens_at = state->now + 1 + delay + ticks_of_ms(match->rules.player.wind_up_ms) +
                     ticks_of_ms(match->rules.ground.crack_ms);
    PlateSet anchors = ground_anchors(match, opens_at);
    PlateSet fault = chart_fault(&match->chart, &match->island, plate, facing);
    Cut cut = {.opens = plates_minus(plates_and(fault, walk_floor(&state->ground)), anchors)};
    if (!plates_any(cut.opens)) {
        return cut;
    }
    find_chunks(match, &cut, anchors, opens_at);
    if (!plates_any(cut.lost)) {
        return cut;
    }
    cut.drops_player = plates_has(cut.lost, plate);
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (enemy_is_caught(match, &state->enemies[i], &cut, plate, facing)) {
            cut.caught |= UINT64_C(1) << i;
            cut.enemies++;
        }
    }
    return cut;
}

Cut match_predict(const Match *match, int32_t plate, Direction facing) {
    return match_predict_later(match, plate, facing, 0);
}
