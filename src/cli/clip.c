#include "cli/clip.h"

#include "base/integer.h"
#include "save/replay_file.h"

bool clip_find_last(Clip *clip, int32_t wanted, Error *error) {
    int32_t last = clip->replay.tick_count - 1;
    clip->last = wanted == TICK_NONE ? last : int_min(wanted, last);
    if (!clip->replay.edited) {
        return true;
    }
    /* Commands written by hand may go on after the match is over. */
    Playback *playback = playback_create(&clip->replay, 0);
    if (!playback) {
        return error_no_memory(error);
    }
    playback_seek(playback, clip->last + 1);
    clip->last = playback_match(playback)->state.now - 1;
    playback_destroy(playback);
    return true;
}

bool clip_refuse_tick(const char *name, int32_t tick, int32_t last, Error *error) {
    return error_set(error, "%s has no tick %d: its last is %d", name, (int)tick, (int)last);
}

static bool choose_ticks(Clip *clip, const Arguments *arguments, Error *error) {
    clip->first = arguments->from;
    if (!clip_find_last(clip, arguments->to, error)) {
        return false;
    }
    if (clip->last < 0) {
        return error_set(error, "%s: the replay has no ticks", clip->name);
    }
    int32_t furthest = int_max(clip->first, arguments->to);
    return furthest <= clip->last || clip_refuse_tick(clip->name, furthest, clip->last, error);
}

ExitStatus clip_run(const Arguments *arguments, Error *error) {
    Clip clip = {.name = arguments->operands[0]};
    if (!replay_load(&clip.replay, clip.name, error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = choose_ticks(&clip, arguments, error)
                            ? arguments->command->run_clip(&clip, arguments, error)
                            : STATUS_BAD_INPUT;
    replay_free(&clip.replay);
    return status;
}

ExitStatus clip_status(const Clip *clip, Desync desync, Error *error) {
    if (desync.tick < 0) {
        return STATUS_FINE;
    }
    error_set(error,
              "%s: desync at tick %d: from there on, this is not the match that was recorded",
              clip->name, (int)desync.tick);
    return STATUS_CHECK_FAILED;
}
