#include "save/progress_format.h"

#include "base/integer.h"
#include "replay/replay.h"
#include "save/runs.h"
#include "save/seal.h"

#include <string.h>

/* A record's plain numbers. */
static const struct {
    const char *key;
    size_t offset;
} NUMBERS[] = {
    {"attempts", offsetof(Record, attempts)},
    {"best_ticks", offsetof(Record, best_ticks)},
    {"best_score", offsetof(Record, best_score)},
};

static bool read_number(const IniEntry *entry, int32_t high, int32_t *number, Error *error) {
    return slice_int32(entry->value, "the value", 0, high, number, error);
}

/* A file from before an island was added has fewer. */
static bool read_medals(Progress *progress, Slice words, Error *error) {
    for (int32_t i = 0; i < ISLAND_COUNT && words.length > 0; i++) {
        int32_t medal = 0;
        if (!slice_choice(slice_word(&words), "a medal", MEDAL_WORDS, MEDAL_COUNT, &medal, error)) {
            return false;
        }
        progress->medals[i] = (uint8_t)medal;
    }
    return true;
}

static bool read_puzzle(Progress *progress, Slice words, Error *error) {
    int32_t number = 0;
    int32_t medal = 0;
    if (!slice_int32(slice_word(&words), "a puzzle", 1, PUZZLE_COUNT, &number, error) ||
        !slice_choice(slice_word(&words), "a medal", MEDAL_WORDS, MEDAL_GOLD + 1, &medal, error)) {
        return false;
    }
    progress->puzzles[number - 1] = (uint8_t)medal;
    return true;
}

/* Version 1 has no rule set after the seed, but it may have the word "lasting" there. */
static bool start_record(Progress *progress, Slice words, Error *error) {
    MatchSetup setup;
    if (!setup_read(&setup, &words, error)) {
        return false;
    }
    Slice name = slice_word(&words);
    Ruleset ruleset = RULESET_CLASSIC;
    if (name.length > 0 && !slice_is(name, "lasting") &&
        !ruleset_read(&ruleset, name, "the rule set", error)) {
        return false;
    }
    return progress_record(progress, ruleset, setup) || error_no_memory(error);
}

static bool add_time(const IniEntry *entry, int32_t *times, int32_t *count, Error *error) {
    if (*count == SPLIT_MAX) {
        return error_set(error, "there are over %d splits", SPLIT_MAX);
    }
    return read_number(entry, PROGRESS_TICKS_MAX, &times[(*count)++], error);
}

static bool read_run_name(RunName *name, Slice value, Error *error) {
    *name = (RunName){{0}};
    memcpy(name->text, value.start, (size_t)int_min(value.length, sizeof name->text - 1));
    return (value.length < 128 && !strpbrk(name->text, "/\\:;# \t")) ||
           error_set(error, "best_run must be a plain file name");
}

static bool read_record(Record *record, const IniEntry *entry, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (slice_is(entry->key, NUMBERS[i].key)) {
            return read_number(entry, INT32_MAX, (int32_t *)((char *)record + NUMBERS[i].offset),
                               error);
        }
    }
    if (slice_is(entry->key, "split")) {
        return add_time(entry, record->splits, &record->split_count, error);
    }
    if (slice_is(entry->key, "segment")) {
        return add_time(entry, record->segments, &record->segment_count, error);
    }
    if (slice_is(entry->key, "best_run")) {
        return read_run_name(&record->best_run, entry->value, error);
    }
    return error_set(error, "\"%.*s\" is not part of a record", (int)entry->key.length,
                     entry->key.start);
}

typedef struct {
    Progress *progress;
    int32_t *version;
} Reading;

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    const Reading *reading = user;
    Progress *progress = reading->progress;
    if (slice_is(entry->key, "version")) {
        return slice_int32(entry->value, "version", 1, INT32_MAX, reading->version, error) &&
               (*reading->version <= PROGRESS_VERSION ||
                error_set(error, "it was written by a newer Faultwarden"));
    }
    if (slice_is(entry->key, "islands_won")) {
        return read_number(entry, ISLAND_COUNT, &progress->islands_won, error);
    }
    if (slice_is(entry->key, "expeditions_won")) {
        return read_number(entry, DIFFICULTY_MAX, &progress->expeditions_won, error);
    }
    if (slice_is(entry->key, "medals")) {
        return read_medals(progress, entry->value, error);
    }
    if (slice_is(entry->key, "puzzle")) {
        return read_puzzle(progress, entry->value, error);
    }
    if (slice_is(entry->key, "match")) {
        return start_record(progress, entry->value, error);
    }
    if (progress->record_count == 0) {
        return error_set(error, "a record must begin with \"match\"");
    }
    return read_record(&progress->records[progress->latest], entry, error);
}

bool progress_read(Progress *progress, Text text, int32_t *version, Error *error) {
    *version = 0;
    bool valid = sealed_text_read(text, read_entry, &(Reading){progress, version}, error);
    if (!valid) {
        progress_free(progress);
    }
    return valid;
}

static void write_record(const Record *record, Buffer *out) {
    buffer_print(out, "\n[record]\nmatch = %s %d %lu %s\n", mode_of(record->setup)->name,
                 record->setup.island, (unsigned long)record->setup.seed,
                 RULESETS[record->ruleset].name);
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        buffer_print(out, "%s = %d\n", NUMBERS[i].key,
                     *(const int32_t *)((const char *)record + NUMBERS[i].offset));
    }
    if (record->best_run.text[0]) {
        buffer_print(out, "best_run = %s\n", record->best_run.text);
    }
    for (int32_t i = 0; i < record->split_count; i++) {
        buffer_print(out, "split = %d\n", record->splits[i]);
    }
    for (int32_t i = 0; i < record->segment_count; i++) {
        buffer_print(out, "segment = %d\n", record->segments[i]);
    }
}

static void write_all(const Progress *progress, Buffer *out) {
    buffer_print(out, "islands_won = %d\nmedals =", progress->islands_won);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        buffer_print(out, " %s", MEDAL_WORDS[progress->medals[i]]);
    }
    buffer_print(out, "\nexpeditions_won = %d\n", progress->expeditions_won);
    for (int32_t i = 0; i < PUZZLE_COUNT; i++) {
        if (progress->puzzles[i] != MEDAL_NONE) {
            buffer_print(out, "puzzle = %d %s\n", (int)i + 1, MEDAL_WORDS[progress->puzzles[i]]);
        }
    }
    for (int32_t i = 0; i < progress->record_count; i++) {
        write_record(&progress->records[i], out);
    }
}

Buffer progress_write(const Progress *progress) {
    Buffer out = {0};
    buffer_print(&out,
                 "# Faultwarden's progress. An edited file counts as damaged. Times are in ticks.\n"
                 "version = %d\n",
                 PROGRESS_VERSION);
    write_all(progress, &out);
    seal_append(&out);
    return out;
}
