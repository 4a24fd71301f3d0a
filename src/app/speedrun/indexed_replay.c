#include "app/speedrun/indexed_replay.h"

#include "save/replay_file.h"

#include <stdlib.h>

static void play_through(IndexedReplay *indexed) {
    const Match *match = playback_match(indexed->playback);
    const MatchState *state = &match->state;
    while (playback_step(indexed->playback)) {
        if (state->phase == PHASE_PLAY) {
            indexed->play_begins[place_of_match(match)] = state->phase_since;
        }
        int32_t segment = split_list_note(match, indexed->splits);
        if (segment >= 0) {
            indexed->segment_ends[segment] = state->now;
            indexed->split_count = segment + 1;
        }
    }
}

static bool load(IndexedReplay *indexed, const char *path, unsigned flags, Error *error) {
    if (!replay_load(&indexed->replay, path, error)) {
        return false;
    }
    if (indexed->replay.tick_count == 0) {
        return error_set(error, "%s: the replay has no ticks", path);
    }
    indexed->playback = playback_create(&indexed->replay, flags | PLAYBACK_SEEKS);
    return indexed->playback || error_no_memory(error);
}

IndexedReplay *indexed_replay_open(const char *path, unsigned flags, Error *error) {
    IndexedReplay *indexed = calloc(1, sizeof *indexed);
    if (!indexed) {
        error_no_memory(error);
    } else if (load(indexed, path, flags, error)) {
        play_through(indexed);
        return indexed;
    }
    indexed_replay_close(indexed);
    return NULL;
}

void indexed_replay_close(IndexedReplay *indexed) {
    if (indexed) {
        playback_destroy(indexed->playback);
        replay_free(&indexed->replay);
        free(indexed);
    }
}
