#include "save/progress.h"

#include "base/integer.h"

#include <string.h>

int32_t progress_furthest(const Progress *progress) {
    return int_min(progress->islands_won + 1, ISLAND_COUNT);
}

void progress_win_island(Progress *progress, int32_t island, Medal medal) {
    progress->islands_won = int_max(progress->islands_won, island);
    progress->medals[island - 1] = (uint8_t)int_max(progress->medals[island - 1], (int32_t)medal);
}

/* A campaign plays its own seeds, whatever its setup says. */
static MatchSetup key_of(MatchSetup setup) {
    uint32_t seed = mode_of(setup)->seeds == SEED_OF_ISLAND ? 0 : setup.seed;
    return (MatchSetup){setup.mode, setup.island, seed, 0};
}

const Record *progress_find(const Progress *progress, MatchSetup setup) {
    MatchSetup key = key_of(setup);
    for (int32_t i = progress->record_count - 1; i >= 0; i--) {
        MatchSetup other = progress->records[i].setup;
        if (other.mode == key.mode && other.island == key.island && other.seed == key.seed) {
            return &progress->records[i];
        }
    }
    return NULL;
}

static int32_t worth_of(const Record *record) {
    return record->lasting ? 2 : record->best_ticks > 0 || record->best_score > 0;
}

static const Record *least_worth_keeping(const Progress *progress) {
    const Record *least = progress->records;
    for (int32_t i = 1; i < progress->record_count; i++) {
        if (worth_of(&progress->records[i]) < worth_of(least)) {
            least = &progress->records[i];
        }
    }
    return least;
}

static void remove_record(Progress *progress, const Record *record) {
    int32_t place = (int32_t)(record - progress->records);
    progress->record_count--;
    memmove(&progress->records[place], record + 1,
            (size_t)(progress->record_count - place) * sizeof *record);
}

Record *progress_record(Progress *progress, const Rules *rules, MatchSetup setup) {
    const Record *found = progress_find(progress, setup);
    Record record = found ? *found : (Record){.setup = key_of(setup)};
    record.lasting |= mode_of(setup)->seeds == SEED_OF_ISLAND ||
                      setup.seed == rules->islands[setup.island - 1].campaign_seed;
    if (found || progress->record_count == PROGRESS_RECORD_MAX) {
        remove_record(progress, found ? found : least_worth_keeping(progress));
    }
    progress->records[progress->record_count] = record;
    return &progress->records[progress->record_count++];
}

static void note_segments(Record *record, const int32_t *splits, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        int32_t segment = splits[i] - (i == 0 ? 0 : splits[i - 1]);
        if (i >= record->segment_count || segment < record->segments[i]) {
            record->segments[i] = int_clamp(segment, 0, PROGRESS_TICKS_MAX);
        }
    }
    record->segment_count = int_max(record->segment_count, count);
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
    note_segments(record, outcome->splits, count);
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
