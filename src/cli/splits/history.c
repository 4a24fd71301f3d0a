#include "cli/splits/history.h"

#include "base/integer.h"

#include <string.h>

void history_free(History *history) {
    buffer_free(&history->attempts);
}

bool history_suits(const History *history, const Replay *replay) {
    return setup_is_same_course(replay->setup, history->record.setup) &&
           rules_digest(&replay->rules) == rules_digest(&history->rules);
}

void history_add(History *history, const Attempt *attempt) {
    buffer_append(&history->attempts, attempt, sizeof *attempt);
}

int32_t history_count(const History *history) {
    return (int32_t)(history->attempts.size / sizeof(Attempt));
}

const Attempt *history_at(const History *history, int32_t index) {
    return (const Attempt *)(const void *)history->attempts.bytes + index;
}

int32_t history_attempts_made(const History *history) {
    return int_max(history->record.attempts, history_count(history));
}

const Attempt *history_best_run(const History *history) {
    const Record *record = &history->record;
    size_t size = (size_t)record->split_count * sizeof *record->splits;
    for (int32_t i = 0; size > 0 && i < history_count(history); i++) {
        const Attempt *attempt = history_at(history, i);
        if (attempt->split_count == record->split_count &&
            memcmp(attempt->splits, record->splits, size) == 0) {
            return attempt;
        }
    }
    return NULL;
}

Times history_best_run_split(const History *history, int32_t index) {
    const Attempt *best = history_best_run(history);
    const Record *record = &history->record;
    return best ? attempt_split(best, index)
                : (Times){index < record->split_count ? record->splits[index] : 0, 0};
}

static int32_t least_real_ms(const History *history, int32_t index,
                             Times (*measure)(const Attempt *, int32_t)) {
    int32_t least = 0;
    for (int32_t i = 0; i < history_count(history); i++) {
        int32_t ms = measure(history_at(history, i), index).real_ms;
        least = ms > 0 && (least == 0 || ms < least) ? ms : least;
    }
    return least;
}

Times history_best_segment(const History *history, int32_t index) {
    const Record *record = &history->record;
    return (Times){index < record->segment_count ? record->segments[index] : 0,
                   least_real_ms(history, index, attempt_segment)};
}

int32_t history_earliest_split_ms(const History *history, int32_t index) {
    return least_real_ms(history, index, attempt_split);
}
