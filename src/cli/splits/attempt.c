#include "cli/splits/attempt.h"

#include "base/integer.h"
#include "replay/verify.h"

static void take_times(Attempt *attempt, const Replay *replay, const Verdict *verdict) {
    int32_t start_ms = replay_real_ms_at(replay, verdict->first_play_tick);
    int32_t reached_ms = 0; /* This keeps the times in order, whatever an edit did. */
    attempt->split_count = int_min(verdict->split_count, SPLIT_MAX);
    for (int32_t i = 0; i < attempt->split_count; i++) {
        const Split *split = &verdict->splits[i];
        reached_ms = int_max(reached_ms, replay_real_ms_at(replay, split->tick) - start_ms);
        attempt->splits[i] = split->time;
        attempt->real_splits_ms[i] = reached_ms;
    }
    if (replay->date > 0) {
        bool won = attempt->result == RESULT_WON;
        int32_t end_ms = won ? start_ms + reached_ms : replay_real_ms(replay);
        attempt->began = replay->date + start_ms / 1000;
        attempt->ended = replay->date + int_max(start_ms, end_ms) / 1000;
    }
}

bool attempt_play(Attempt *attempt, const Replay *replay, const char *path, Error *error) {
    Verdict verdict;
    if (!replay_verify(&verdict, replay, NULL, NULL)) {
        return error_no_memory(error);
    }
    const Outcome *outcome = &verdict.outcome;
    *attempt = (Attempt){
        .result = outcome->result,
        .ticks = outcome->time,
        .score = outcome->score,
        .fair = !outcome->assisted && !outcome->resumed && !replay->pause_buffered,
        .retried = verdict.retries > 0,
    };
    take_times(attempt, replay, &verdict);
    verdict_free(&verdict);
    return verdict.status != VERDICT_DESYNC ||
           error_set(error, "%s: desync at tick %d", path, (int)verdict.desync.tick);
}

Times attempt_split(const Attempt *attempt, int32_t index) {
    return index >= 0 && index < attempt->split_count
               ? (Times){attempt->splits[index], attempt->real_splits_ms[index]}
               : (Times){0};
}

Times attempt_segment(const Attempt *attempt, int32_t index) {
    Times end = attempt_split(attempt, index);
    Times start = end.ticks > 0 ? attempt_split(attempt, index - 1) : (Times){0};
    return (Times){end.ticks - start.ticks, end.real_ms - start.real_ms};
}
