#include "match/wave.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/events.h"
#include "match/pack.h"
#include "match/plate_kinds.h"

enum { SPEED_PERCENT_MAX = 400, FIRST_WAVE_TICKS = TICKS_PER_SECOND / 2, ROUT_MS = 10000 };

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
    int32_t skipped = state->island == match->setup.island && state->journey.stop == 0
                          ? match->setup.skipped_waves
                          : 0;
    state->wave = (Wave){.number = int_clamp(skipped, 0, endless ? 999 : count - 1),
                         .count = endless ? 0 : count,
                         .next_at = state->phase_until + FIRST_WAVE_TICKS,
                         .side = (Direction)random_between(&state->random, 0, DIRECTION_COUNT - 1)};
}

static void begin_wave(Match *match) {
    MatchState *state = &match->state;
    Wave *wave = &state->wave;
    wave->number++;
    wave->since = state->now;
    wave->packs_called = 0;
    wave->overdue_at = state->now + patience_ticks(match);
    state->player.health = state->player.health > 0 ? state->player.health_max : 0;
    wave->waiting =
        wave->number == 1 && wave->count != 0 && match_island_rules(match)->lesson_ms > 0;
    plate_kinds_begin_wave(match);
    event_add(state, EVENT_WAVE_STARTED, wave->number, (Vec2){0, 0});
}

/* In an endless match the swarm of each pack grows with the waves, up to a full pack. */
static Pack pack_at(const Match *match, int32_t index) {
    Pack pack = wave_rules(match)->packs[index];
    if (mode_of(match->setup)->endless && !pack_has_boss(&pack)) {
        int32_t percent =
            int_min(match->state.wave.number, 1000) * match->rules.waves.endless_size_percent;
        int32_t extra =
            int_min(pack_size(&pack) * percent / 100, PACK_ENEMY_MAX - pack_size(&pack));
        pack.counts[0] = (uint8_t)(pack.counts[0] + (pack.counts[0] > 0 ? extra : 0));
    }
    return pack;
}

/* The lesson stops the wave's clocks, for a limited time. */
static void wait_for_lesson(Match *match) {
    Wave *wave = &match->state.wave;
    wave->waiting &=
        match->state.island_tally.ticks < ticks_of_ms(match_island_rules(match)->lesson_ms);
    wave->next_at += wave->waiting;
    wave->overdue_at += wave->waiting;
}

/* True if the wave may end although `alive` enemies are left, who then join the next. So nobody has
 * to chase a straggler, and an endless match never slows down. */
static bool rolls_on(const Match *match, int32_t alive) {
    const Wave *wave = &match->state.wave;
    if (match->rules.waves.linger == 0 || wave->number == wave->count || wave->waiting ||
        stride_foot_count(match) > 0) {
        return false;
    }
    return alive <= match->rules.waves.linger ||
           (wave->count == 0 && match->state.now >= wave->next_at);
}

/* The fall of the last wave's colossus wins the island, so that no hunt for stragglers follows it.
 * Returns true if that has happened, and then dazes the enemies that are left. */
static bool rout(Match *match) {
    MatchState *state = &match->state;
    if (state->wave.number != state->wave.count || !wave_has_boss(wave_rules(match)) ||
        stride_foot_count(match) > 0) {
        return false;
    }
    for (Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots; enemy++) {
        if (enemy_is_aboard(enemy) && !ability_of(enemy)->roots) {
            enemy_daze(match, enemy, ROUT_MS);
        }
    }
    return true;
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
    wait_for_lesson(match);
    int32_t pack_count = wave_rules(match)->pack_count;
    int32_t alive = 0;
    int32_t room = ENEMY_MAX;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        alive += enemy_is_alive(&state->enemies[i]);
        room -= state->enemies[i].state != ENEMY_ABSENT;
    }
    int32_t few = wave->waiting ? match->rules.score.crowd - 1 : match->rules.waves.linger;
    bool due = alive <= few || state->now >= wave->next_at;
    wave->enemies_left = alive;
    for (int32_t i = wave->packs_called; i < pack_count; i++) {
        Pack pack = pack_at(match, i);
        wave->enemies_left += pack_size(&pack);
        if (i == wave->packs_called && (due || pack.joined) && room >= pack_size(&pack)) {
            pack_call(match, &pack);
            alive += pack_size(&pack);
            room -= pack_size(&pack);
            wave->packs_called++;
            wave->next_at = state->now + pack_ticks(match);
            wave->overdue_at = state->now + patience_ticks(match);
            due = false;
        }
    }
    if (wave->packs_called < pack_count || (alive > 0 && !rolls_on(match, alive) && !rout(match))) {
        return false;
    }
    wave->waiting = false;
    wave->overdue_at = 0;
    wave->next_at = state->now + ticks_of_ms(match->rules.waves.rest_ms);
    event_add(state, EVENT_WAVE_CLEARED, wave->number, (Vec2){0, 0});
    return wave->count != 0 && wave->number >= wave->count;
}
