#include "match/wave.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/enemies/enemy.h"
#include "match/events.h"

enum { SIDE_TRIES = 3, SPEED_PERCENT_MAX = 400, FIRST_WAVE_TICKS = TICKS_PER_SECOND / 2 };

int32_t wave_speed_percent(const Match *match) {
    if (!mode_of(match->setup)->endless) {
        return 100;
    }
    int32_t extra = match->state.wave.number * match->rules.waves.endless_speed_percent;
    return int_min(100 + extra, SPEED_PERCENT_MAX);
}

/* An endless match takes the waves of its own island and of each later one, and then the last
 * island's over and over. */
static const WaveRules *wave_rules(const Match *match) {
    const IslandRules *island = match_island_rules(match);
    const IslandRules *last = &match->rules.islands[rules_island_count(&match->rules) - 1];
    int32_t index = int_max(0, match->state.wave.number - 1);
    for (; island < last && index >= rules_wave_count(island); island++) {
        index -= rules_wave_count(island);
    }
    return &island->waves[index % rules_wave_count(island)];
}

static int32_t pack_size(const Pack *pack) {
    int32_t size = 0;
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        size += pack->counts[kind];
    }
    return size;
}

static int32_t pack_ticks(const Match *match) {
    return ticks_of_ms(match_island_rules(match)->pack_ms) * 100 / wave_speed_percent(match);
}

static int32_t patience_ticks(const Match *match) {
    return ticks_of_ms(match->rules.waves.patience_ms);
}

void wave_start(Match *match) {
    MatchState *state = &match->state;
    int32_t count = rules_wave_count(match_island_rules(match));
    bool endless = mode_of(match->setup)->endless;
    int32_t skipped = state->island == match->setup.island ? match->setup.skipped_waves : 0;
    state->wave = (Wave){.number = int_clamp(skipped, 0, endless ? 999 : count - 1),
                         .count = endless ? 0 : count,
                         .next_at = state->phase_until + FIRST_WAVE_TICKS,
                         .side = (Direction)random_between(&state->random, 0, DIRECTION_COUNT - 1)};
}

/* The furthest headland of a few that are away from the last pack. Enemies so come where the land
 * is deepest, which gives the player room and wears the island evenly. */
static Direction choose_side(Match *match, bool opposite) {
    PlateSet coast = coast_plates(match);
    int32_t spread = opposite ? DIRECTION_COUNT / 8 : DIRECTION_COUNT / 3;
    Direction best = 0;
    int32_t most = INT32_MIN;
    for (int32_t i = 0; i < SIDE_TRIES; i++) {
        int32_t turn = DIRECTION_COUNT / 2 + random_between(&match->state.random, -spread, spread);
        Direction side = direction_add(match->state.wave.side, turn);
        int32_t reach = match->tables.reach[side][coast_headland(match, coast, side)];
        if (reach > most) {
            most = reach;
            best = side;
        }
    }
    return best;
}

/* Fills `plates` with the tip of the headland and the coast on either side, and returns how many
 * there are: at most `wanted`. */
static int32_t find_beach(const Match *match, Direction side, int32_t wanted, int32_t *plates) {
    PlateSet coast = coast_plates(match);
    PlateSet beach = plates_none();
    int32_t count = 0;
    for (PlateSet next = coast; plates_any(next) && count < wanted; count++) {
        plates[count] = coast_headland(match, next, side);
        plates_add(&beach, plates[count]);
        next = plates_and(island_around(&match->island, beach), coast);
    }
    return count;
}

/* The pack spreads along its headland and climbs one by one, so that only a cut of the whole
 * headland, made once the last is up, takes it all. */
static void call_pack(Match *match, const Pack *pack) {
    static const int32_t SPOTS[] = {128, 8, 248};
    MatchState *state = &match->state;
    state->wave.side = choose_side(match, pack->joined);
    int32_t size = pack_size(pack);
    int32_t beach[PACK_ENEMY_MAX] = {0};
    int32_t width = find_beach(match, state->wave.side, size * 2 / 3 + 1, beach);
    Stamp when = state->now + ticks_of_ms(match->rules.waves.warning_ms);
    int32_t called = 0;
    /* Kinds that swarm wait for a second pass, so that the others have the tip. */
    for (int32_t i = 0; i < 2 * ENEMY_KIND_COUNT; i++) {
        EnemyKind kind = (EnemyKind)(i % ENEMY_KIND_COUNT);
        bool due = ENEMY_ABILITIES[kind]->swarms == (i >= ENEMY_KIND_COUNT);
        for (int32_t n = 0; due && n < pack->counts[kind]; n++, called++) {
            int32_t place = called % int_max(1, width);
            bool shared = place + width < size;
            int32_t spot = SPOTS[(called / int_max(1, width) + shared) % COUNT_OF(SPOTS)];
            const Enemy *enemy = enemy_call(match, kind, beach[place], spot, when);
            if (enemy && n == 0) {
                event_add(state, EVENT_ENEMY_WARNED, (int32_t)kind, enemy->position);
            }
            when += ticks_of_ms(match->rules.waves.stagger_ms);
        }
    }
}

static void begin_wave(Match *match) {
    MatchState *state = &match->state;
    Wave *wave = &state->wave;
    wave->number++;
    wave->since = state->now;
    wave->packs_called = 0;
    wave->overdue_at = state->now + patience_ticks(match);
    state->player.health = state->player.health > 0 ? state->player.health_max : 0;
    event_add(state, EVENT_WAVE_STARTED, wave->number, (Vec2){0, 0});
}

bool wave_tick(Match *match) {
    MatchState *state = &match->state;
    Wave *wave = &state->wave;
    if (wave->overdue_at == 0) {
        if (state->now < wave->next_at) {
            return false;
        }
        begin_wave(match);
    }
    const WaveRules *rules = wave_rules(match);
    int32_t alive = 0;
    int32_t room = ENEMY_MAX;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        alive += enemy_is_alive(&state->enemies[i]);
        room -= state->enemies[i].state != ENEMY_ABSENT;
    }
    bool due = alive == 0 || state->now >= wave->next_at;
    wave->enemies_left = alive;
    for (int32_t i = wave->packs_called; i < rules->pack_count; i++) {
        const Pack *pack = &rules->packs[i];
        wave->enemies_left += pack_size(pack);
        if (i == wave->packs_called && (due || pack->joined) && room >= pack_size(pack)) {
            call_pack(match, pack);
            room -= pack_size(pack);
            wave->packs_called++;
            wave->next_at = state->now + pack_ticks(match);
            wave->overdue_at = state->now + patience_ticks(match);
            due = false;
        }
    }
    if (wave->enemies_left > 0) {
        return false;
    }
    wave->overdue_at = 0;
    wave->next_at = state->now + ticks_of_ms(match->rules.waves.rest_ms);
    event_add(state, EVENT_WAVE_CLEARED, wave->number, (Vec2){0, 0});
    return wave->count != 0 && wave->number >= wave->count;
}
