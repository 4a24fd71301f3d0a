/* The one answer to "what would this strike do", for the preview, auto-aim, bots and the strike. */
#include "island/connect.h"
#include "match/coast.h"
#include "match/cut_shape.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/plate_kinds.h"
#include "match/puzzle/still.h"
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
    PlateSet held = ground_held(match, left, deadline);
    return plates_any(plates_and(held, chunk));
}

/* An earlier strike's chunk counts only if this one touches it or takes away its way back. */
static void weigh_heavy(const Match *match, Cut *cut, PlateSet chunk, PlateSet left,
                        Stamp opens_at) {
    const Ground *ground = &match->state.ground;
    bool lost = !time_is_still(match) && !is_saved(match, cut->opens, chunk, left, opens_at);
    bool earlier = !plates_any(plates_minus(chunk, ground->detaching)) &&
                   !plates_any(plates_and(island_around(&match->island, chunk), cut->opens));
    if (earlier && !(lost && is_saved(match, plates_none(), chunk, walk_floor(ground), opens_at))) {
        return;
    }
    cut->holds = plates_or(cut->holds, chunk);
    cut->lost = lost ? plates_or(cut->lost, chunk) : cut->lost;
}

static void find_chunks(const Match *match, Cut *cut, Stamp opens_at) {
    const Island *island = &match->island;
    PlateSet left =
        plates_minus(walk_floor(&match->state.ground), plates_or(cut->opens, cut->shatters));
    PlateSet loose = plates_minus(left, ground_held(match, left, opens_at));
    PlateSet heavy[PLATE_MAX];
    int32_t heavy_count = 0;
    while (plates_any(loose)) {
        PlateSet chunk = island_take_chunk(island, &loose);
        if (ground_is_heavy(&match->rules, chunk)) {
            heavy[heavy_count++] = chunk;
        } else {
            cut->falls = plates_or(cut->falls, chunk);
        }
    }
    cut->lost = cut->falls;
    /* Shattered plates can leave a chunk's only way back across another chunk, which falls first.
     * So the search repeats without the land that is already lost, until no more is lost. */
    PlateSet gone;
    do {
        gone = cut->lost;
        for (int32_t i = 0; i < heavy_count; i++) {
            weigh_heavy(match, cut, heavy[i], plates_minus(left, gone), opens_at);
        }
    } while (plates_any(cut->shatters) && !plates_equal(gone, cut->lost));
}

/* The plates of `shatters` fall at once, and the rest of `cracks` open. */
static Cut cut_of(const Match *match, PlateSet cracks, PlateSet shatters, Stamp opens_at) {
    Cut cut = {.opens = plates_minus(cracks, shatters), .falls = shatters, .shatters = shatters};
    find_chunks(match, &cut, opens_at);
    return cut;
}

Cut match_predict_later(const Match *match, int32_t plate, Direction facing, int32_t delay) {
    const MatchState *state = &match->state;
    Stamp opens_at = state->now + 1 + delay + ticks_of_ms(match->rules.player.wind_up_ms) +
                     ticks_of_ms(match->rules.ground.crack_ms);
    PlateSet floor = plates_minus(walk_floor(&state->ground), ground_anchors(match, opens_at));
    floor = plates_minus(floor, cut_shape_hard_plates(match));
    PlateSet cracks = plates_and(cut_shape_fault(match, plate, facing), floor);
    if (!plates_any(cracks)) {
        return (Cut){0};
    }
    Cut cut = cut_of(match, cracks, plate_kinds_shatter(match, floor, cracks), opens_at);
    if (match->rules.cut.trims && plates_any(cut.lost)) {
        cracks = cut_shape_trim(match, cracks, cut.lost, plate, facing);
        cut = cut_of(match, cracks, plate_kinds_shatter(match, floor, cracks), opens_at);
    }
    if (match->rules.cut.forks && plates_any(cut.holds)) {
        PlateSet all =
            plates_or(cracks, plates_and(cut_shape_fork(match, &cut, plate, facing), floor));
        Cut forked = cut_of(match, all, plate_kinds_shatter(match, floor, all), opens_at);
        /* A branch that left nothing to fall would catch nobody, so a narrow chunk gets none. */
        if (plates_any(forked.lost)) {
            cracks = all;
            cut = forked;
        }
    }
    if (match->rules.cut.aftershock && plates_any(cut.lost)) {
        /* Plates beside the heart open but do not fall: an enemy that bites there would escape. */
        PlateSet shaken =
            plates_minus(cut_shape_with_banks(match, &cut), coast_home(&match->island));
        cut = cut_of(match, cracks, plates_and(shaken, floor), opens_at);
    }
    if (!plates_any(cut.lost)) {
        return cut;
    }
    cut.drops_player = plates_has(cut.lost, plate);
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy_is_aboard(enemy) && enemy_is_caught(match, enemy, &cut, plate, facing)) {
            cut.caught |= UINT64_C(1) << i;
            cut.enemies++;
        }
    }
    return cut;
}

Cut match_predict(const Match *match, int32_t plate, Direction facing) {
    return match_predict_later(match, plate, facing, 0);
}
