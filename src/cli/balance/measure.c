#include "cli/balance/measure.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "match/modifiers.h"

#include <string.h>

enum { QUIET_ENEMIES = 3 };

const char *const HANDICAP_NAMES[HANDICAP_COUNT] = {"nothing", "raise",   "dash",  "lunge",
                                                    "roots",   "leap",    "mend",  "bedrock",
                                                    "shrines", "brittle", "embers"};

/* The enemy keeps its points, and is otherwise like the first kind, which has no trick. */
static void make_plain(Rules *rules, int32_t kind, int32_t points) {
    rules->enemies[kind] = rules->enemies[0];
    rules->enemies[kind].points = points;
}

/* No value stops an enemy from rooting, so a walker that the island does not use takes its place.
 */
static void replace_rooted(Rules *rules, IslandRules *island, int32_t kind) {
    int32_t spare = ENEMY_KIND_COUNT - 1;
    while (spare > 0 &&
           (ENEMY_ABILITIES[spare]->roots || rules_first_wave_with(island, spare) > 0)) {
        spare--;
    }
    make_plain(rules, spare, rules->enemies[spare > 0 ? kind : 0].points);
    for (int32_t i = 0; i < WAVE_MAX * WAVE_PACK_MAX; i++) {
        uint8_t *counts = island->waves[i / WAVE_PACK_MAX].packs[i % WAVE_PACK_MAX].counts;
        counts[spare] = (uint8_t)(counts[spare] + counts[kind]);
        counts[kind] = 0;
    }
}

static void take_abilities(Rules *rules, int32_t island, Handicap handicap) {
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const Ability *ability = ENEMY_ABILITIES[kind];
        if ((handicap == WITHOUT_LUNGE && ability->lunges) ||
            (handicap == WITHOUT_LEAP && ability->leaps) ||
            (handicap == WITHOUT_MEND && ability->mends)) {
            make_plain(rules, kind, rules->enemies[kind].points);
        } else if (handicap == WITHOUT_ROOTS && ability->roots && !ability->strides) {
            replace_rooted(rules, &rules->islands[island - 1], kind);
        }
    }
}

/* Makes `view` the match as the handicapped bot sees it. */
static void look(Match *view, const Match *match, Handicap handicap) {
    MatchState *state = &view->state;
    match_restore(view, &match->state);
    if (handicap == WITHOUT_RAISE) {
        view->rules.player.heave_cm = 0;
        state->player.raise_ready = INT32_MAX;
    } else if (handicap == WITHOUT_DASH) {
        state->player.dash_ready = INT32_MAX;
    } else {
        PlateKind kind = (PlateKind)(PLATE_BEDROCK + handicap - WITHOUT_BEDROCK);
        for (PlateSet left = state->ground.kinds[kind]; plates_any(left);) {
            state->ground.plates[plates_take(&left)].kind = PLATE_PLAIN;
        }
        ground_recount(view);
        match_preview(view);
    }
}

static void measure_tick(int64_t *of, const MatchState *state) {
    int32_t on_land = 0;
    PlateSet heavy = plates_none(); /* Each chunk is known by its lowest plate. */
    for (const Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        const PlateLife *plate = &state->ground.plates[enemy->plate];
        on_land += enemy_is_alive(enemy) && enemy->state != ENEMY_WARNED;
        if (enemy->state == ENEMY_FALLING && enemy->since == state->now &&
            plate->was == PLATE_DETACHING) {
            plates_add(&heavy, plate->chunk);
        }
    }
    of[MEASURE_HEAVY_CHUNKS] += plates_count(heavy);
    of[MEASURE_ENEMY_TICKS] += on_land;
    of[MEASURE_EMPTY_TICKS] += on_land == 0;
    of[MEASURE_BLOWS] += state->player.hurt_at == state->now;
    of[MEASURE_SAFE_TICKS] += of[MEASURE_SAFE_TICKS] == of[MEASURE_TICKS] &&
                              2 * state->heart.health > state->heart.health_max;
    of[MEASURE_TICKS]++;
    for (const Event *event = state->events; event < state->events + state->event_count; event++) {
        of[MEASURE_ISLANDS] += event->kind == EVENT_ISLAND_WON;
        of[MEASURE_DAMAGE] += event->kind == EVENT_HEART_HURT ? event->amount : 0;
    }
    of[MEASURE_QUIET_ENDS] += state->phase == PHASE_DEFEAT && on_land <= QUIET_ENEMIES;
}

Measures measure_match(const Rules *rules, MatchSetup setup, Skill skill, Handicap handicap) {
    Match match;
    match.rules = *rules;
    take_abilities(&match.rules, setup.island, handicap);
    match_start(&match, &match.rules, setup);
    Match view = match;
    bool hampered =
        handicap == WITHOUT_RAISE || handicap == WITHOUT_DASH || handicap >= WITHOUT_BEDROCK;
    Bot bot;
    bot_start(&bot, skill, setup.seed);
    Measures measures = {0};
    int64_t *of = measures.of;
    const MatchState *state = &match.state;
    while (state->result == RESULT_NONE) {
        bool playing = state->phase == PHASE_PLAY;
        if (hampered) {
            look(&view, &match, handicap);
        }
        match_tick(&match, bot_command(&bot, hampered ? &view : &match));
        if (playing) {
            measure_tick(of, state);
        }
    }
    of[MEASURE_WINS] = state->result == RESULT_WON;
    of[MEASURE_WON_TICKS] = of[MEASURE_WINS] * state->tally.ticks;
    of[MEASURE_WON_SCORE] = of[MEASURE_WINS] * state->tally.score;
    of[MEASURE_KILLS] = state->tally.kills;
    of[MEASURE_CHUNKS] = state->tally.killing_chunks;
    of[MEASURE_PLATES] = state->tally.killing_plates;
    of[MEASURE_SILVER] = state->medal >= MEDAL_SILVER;
    of[MEASURE_GOLD] = state->medal >= MEDAL_GOLD;
    return measures;
}

/* The upgrade's changes join those of the first level, which every expedition has. */
bool force_upgrade(Rules *rules, Slice name, Error *error) {
    ExpeditionRules *expedition = &rules->expedition;
    const char *names[1 + UPGRADE_MAX] = {"none"};
    int32_t count = modifiers_count(expedition->upgrades, UPGRADE_MAX);
    for (int32_t i = 0; i < count; i++) {
        names[1 + i] = expedition->upgrades[i].name;
    }
    int32_t named = 0;
    if (!slice_choice(name, "--upgrade", names, 1 + count, &named, error)) {
        return false;
    }
    Modifier *first = &expedition->difficulties[0];
    for (int32_t i = 0; named > 0 && i < expedition->upgrades[named - 1].change_count; i++) {
        if (first->change_count == MODIFIER_CHANGE_MAX) {
            return error_set(error, "difficulty1 and %s make more than %d changes together",
                             names[named], MODIFIER_CHANGE_MAX);
        }
        first->changes[first->change_count++] = expedition->upgrades[named - 1].changes[i];
    }
    memset(expedition->upgrades, 0, sizeof expedition->upgrades);
    return true;
}
