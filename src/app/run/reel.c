#include "app/run/reel.h"

#include "app/replay_file.h"

#include <stdlib.h>

static void play_through(Reel *reel) {
    const Match *match = playback_match(reel->playback);
    const MatchState *state = &match->state;
    while (playback_step(reel->playback)) {
        if (state->phase == PHASE_PLAY) {
            reel->play_begins[state->island - 1] = state->phase_since;
        }
        int32_t leg = course_note_split(match, reel->splits);
        if (leg >= 0) {
            reel->leg_ends[leg] = state->now;
            reel->split_count = leg + 1;
        }
    }
}

static bool load(Reel *reel, const char *path, unsigned flags, Error *error) {
    if (!replay_load(&reel->replay, path, error)) {
        return false;
    }
    if (reel->replay.tick_count == 0) {
        return error_set(error, "%s: the replay has no ticks", path);
    }
    reel->playback = playback_create(&reel->replay, flags | PLAYBACK_SEEKS);
    return reel->playback || error_no_memory(error);
}

Reel *reel_open(const char *path, unsigned flags, Error *error) {
    Reel *reel = calloc(1, sizeof *reel);
    if (!reel) {
        error_no_memory(error);
    } else if (load(reel, path, flags, error)) {
        play_through(reel);
        return reel;
    }
    reel_close(reel);
    return NULL;
}

void reel_close(Reel *reel) {
    if (reel) {
        playback_destroy(reel->playback);
        replay_free(&reel->replay);
        free(reel);
    }
}
