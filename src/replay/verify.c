#include "replay/verify.h"

#include "replay/playback.h"

#include <stdlib.h>

enum { PROGRESS_TICKS = 4096 };

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"desync", "unchecked", "incomplete", "ok"};

static bool same_outcome(const Outcome *a, const Outcome *b) {
    return a->result == b->result && a->ticks == b->ticks && a->time == b->time &&
           a->score == b->score && a->state == b->state && a->assisted == b->assisted &&
           a->resumed == b->resumed;
}

static void judge(Verdict *verdict, const Replay *replay) {
    bool false_claim = replay->ended && !same_outcome(&replay->claimed, &verdict->outcome);
    if (verdict->desync.tick >= 0) {
        verdict->status = VERDICT_DESYNC;
    } else if (replay->edited || false_claim || verdict->outcome.ticks != replay->tick_count) {
        verdict->status = VERDICT_UNCHECKED;
        verdict->outcome.assisted = true;
    } else {
        verdict->status = replay->ended ? VERDICT_OK : VERDICT_INCOMPLETE;
    }
}

static void note_split(Verdict *verdict, const MatchState *state) {
    while (state->tally.retries > verdict->retries && verdict->split_count > 0 &&
           verdict->splits[verdict->split_count - 1].island == state->island) {
        verdict->split_count--;
    }
    verdict->retries = state->tally.retries;
    if (verdict->split_count < VERDICT_SPLITS_MAX) {
        verdict->split_count += split_of_tick(state, &verdict->splits[verdict->split_count]);
    }
}

bool replay_verify(Verdict *verdict, const Replay *replay, VerifyProgress *progress, void *user) {
    Playback *playback = playback_create(replay, PLAYBACK_CHECKS);
    *verdict = (Verdict){.splits = malloc(VERDICT_SPLITS_MAX * sizeof(Split))};
    if (!playback || !verdict->splits) {
        playback_destroy(playback);
        verdict_free(verdict);
        return false;
    }
    const MatchState *state = &playback_match(playback)->state;
    while (playback_step(playback)) {
        note_split(verdict, state);
        verdict->first_play_tick = state->tally.ticks == 0 ? state->now : verdict->first_play_tick;
        if (progress && state->now % PROGRESS_TICKS == 0) {
            progress(user, state->now);
        }
    }
    verdict->desync = playback_desync(playback);
    verdict->outcome = replay_outcome(replay, state);
    verdict->official = rules_official(&replay->rules);
    judge(verdict, replay);
    playback_destroy(playback);
    return true;
}

void verdict_free(Verdict *verdict) {
    free(verdict->splits);
    verdict->splits = NULL;
}
