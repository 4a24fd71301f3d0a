#include "save/progress.h"

#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

void progress_free(Progress *progress) {
    free(progress->records);
    *progress = (Progress){0};
}

int32_t progress_furthest(const Progress *progress) {
    return int_min(progress->islands_won + 1, ISLAND_COUNT);
}

bool progress_win_island(Progress *progress, int32_t island, Medal medal) {
    bool gained = island > progress->islands_won || medal > progress->medals[island - 1];
    progress->islands_won = int_max(progress->islands_won, island);
    progress->medals[island - 1] = (uint8_t)int_max(progress->medals[island - 1], (int32_t)medal);
    return gained;
}

static bool raise_puzzle(Progress *progress, int32_t index, uint8_t medal) {
    bool gained = medal > progress->puzzles[index];
    progress->puzzles[index] = gained ? medal : progress->puzzles[index];
    return gained;
}

bool progress_solve_puzzle(Progress *progress, const Match *match) {
    return match->state.result == RESULT_WON && puzzle_is_built_in(&match->rules, match->setup) &&
           raise_puzzle(progress, puzzle_number(match->setup) - 1, match->state.medal);
}

/* A campaign plays its own seeds, whatever its setup says. */
static MatchSetup key_of(MatchSetup setup) {
    uint32_t seed = mode_of(setup)->seeds == SEED_OF_ISLAND ? 0 : setup.seed;
    return (MatchSetup){setup.mode, setup.island, seed, 0};
}

/* The seed ranks above the island, so that each new daily goes at the end of its mode. */
static uint64_t rank_of(Ruleset ruleset, MatchSetup setup) {
    MatchSetup key = key_of(setup);
    return (uint64_t)ruleset << 48 | (uint64_t)key.mode << 40 | (uint64_t)key.seed << 8 |
           (uint64_t)key.island;
}

/* Gives the index at which the record is, or belongs. Returns true if it is there. */
static bool search(const Progress *progress, uint64_t rank, int32_t *place) {
    int32_t low = 0;
    int32_t high = progress->record_count;
    while (low < high) {
        *place = low + (high - low) / 2;
        const Record *record = &progress->records[*place];
        uint64_t found = rank_of(record->ruleset, record->setup);
        if (found == rank) {
            return true;
        }
        low = found < rank ? *place + 1 : low;
        high = found < rank ? high : *place;
    }
    *place = low;
    return false;
}

const Record *progress_find(const Progress *progress, Ruleset ruleset, MatchSetup setup) {
    int32_t place = 0;
    return search(progress, rank_of(ruleset, setup), &place) ? &progress->records[place] : NULL;
}

static bool make_room(Progress *progress) {
    if (progress->record_count < progress->record_capacity) {
        return true;
    }
    size_t capacity = (size_t)progress->record_count * 5 / 4 + 16;
    Record *grown = capacity <= INT32_MAX / sizeof *grown
                        ? realloc(progress->records, capacity * sizeof *grown)
                        : NULL;
    if (grown) {
        progress->records = grown;
        progress->record_capacity = (int32_t)capacity;
    }
    return grown != NULL;
}

static Record *find_or_add(Progress *progress, Ruleset ruleset, MatchSetup setup) {
    int32_t place = 0;
    if (search(progress, rank_of(ruleset, setup), &place)) {
        return &progress->records[place];
    }
    if (!make_room(progress)) {
        return NULL;
    }
    Record *record = &progress->records[place];
    memmove(record + 1, record, (size_t)(progress->record_count++ - place) * sizeof *record);
    *record = (Record){.ruleset = ruleset, .setup = key_of(setup)};
    return record;
}

Record *progress_record(Progress *progress, Ruleset ruleset, MatchSetup setup) {
    Record *record = find_or_add(progress, ruleset, setup);
    if (record) {
        record->changed = true;
        progress->latest = (int32_t)(record - progress->records);
    }
    return record;
}

static bool raise_to(int32_t *value, int32_t other) {
    bool gained = other > *value;
    *value = gained ? other : *value;
    return gained;
}

/* Segments must be offered in order. Returns true if this one is the fastest. */
static bool offer_segment(Record *record, int32_t index, int32_t ticks) {
    bool fastest = raise_to(&record->segment_count, index + 1) || ticks < record->segments[index];
    record->segments[index] = fastest ? ticks : record->segments[index];
    return fastest;
}

static bool merge_record(Record *record, const Record *other) {
    bool faster = other->best_ticks > 0 &&
                  (record->best_ticks == 0 || other->best_ticks < record->best_ticks);
    bool higher = raise_to(&record->best_score, other->best_score);
    bool gained = raise_to(&record->attempts, other->attempts) || faster || higher;
    record->best_ticks = faster ? other->best_ticks : record->best_ticks;
    if (mode_of(record->setup)->ranked_by == RANK_BY_SCORE ? higher : faster) {
        record->best_run = other->best_run;
        record->split_count = other->split_count;
        memcpy(record->splits, other->splits, sizeof record->splits);
    }
    for (int32_t i = 0; i < other->segment_count; i++) {
        gained |= offer_segment(record, i, other->segments[i]);
    }
    return gained;
}

bool progress_note_victory(Progress *progress, const Match *match) {
    const MatchState *state = &match->state;
    const ModeInfo *mode = mode_of(match->setup);
    if (state->phase == PHASE_VICTORY && mode->opens_islands) {
        return progress_win_island(progress, state->island, state->medal);
    }
    return state->result == RESULT_WON && raise_to(&progress->expeditions_won, mode->difficulty);
}

bool progress_merge(Progress *progress, const Progress *other) {
    bool gained = raise_to(&progress->islands_won, other->islands_won);
    gained |= raise_to(&progress->expeditions_won, other->expeditions_won);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        gained |= other->medals[i] > progress->medals[i];
        progress->medals[i] = (uint8_t)int_max(progress->medals[i], other->medals[i]);
    }
    for (int32_t i = 0; i < PUZZLE_COUNT; i++) {
        gained |= raise_puzzle(progress, i, other->puzzles[i]);
    }
    for (int32_t i = 0; i < other->record_count; i++) {
        const Record *theirs = &other->records[i];
        Record *record = find_or_add(progress, theirs->ruleset, theirs->setup);
        if (record && merge_record(record, theirs)) {
            record->changed = gained = true;
        }
    }
    return gained;
}

NewBests record_note_run(Record *record, const RunOutcome *outcome) {
    const ModeInfo *mode = mode_of(record->setup);
    bool timed = outcome->result == RESULT_WON && !outcome->resumed;
    NewBests bests = {
        .time = timed && (record->best_ticks == 0 || outcome->ticks < record->best_ticks),
        .score = (mode->endless || outcome->result != RESULT_NONE) &&
                 outcome->score > record->best_score,
    };
    bests.run = mode->ranked_by == RANK_BY_SCORE ? bests.score : bests.time;
    int32_t count = outcome->resumed ? 0 : int_min(outcome->split_count, SPLIT_MAX);

    record->attempts += record->attempts < INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        int32_t ticks = outcome->splits[i] - (i == 0 ? 0 : outcome->splits[i - 1]);
        bests.segment |= offer_segment(record, i, int_clamp(ticks, 0, PROGRESS_TICKS_MAX));
    }
    if (bests.time) {
        record->best_ticks = outcome->ticks;
    }
    if (bests.score) {
        record->best_score = outcome->score;
    }
    if (bests.run) {
        record->split_count = count;
        for (int32_t i = 0; i < SPLIT_MAX; i++) {
            record->splits[i] = i < count ? int_min(outcome->splits[i], PROGRESS_TICKS_MAX) : 0;
        }
    }
    return bests;
}
