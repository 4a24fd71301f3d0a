/* A clip is a replay named on the command line, with the range of ticks that the user chose. */
#pragma once

#include "cli/arguments.h"
#include "replay/playback.h"

struct Clip {
    const char *name;
    Replay replay;
    int32_t first, last; /* The range includes both. */
};

/* Loads the first operand and calls the command's `run_clip`. The range comes from --from and --to,
 * or from --tick. A tick that the replay lacks is an error. */
ExitStatus clip_run(const Arguments *arguments, Error *error);

/* Sets `last` to the replay's last tick, or to `wanted` if that is earlier and is not TICK_NONE.
 * `last` becomes -1 if the replay has no ticks. */
bool clip_find_last(Clip *clip, int32_t wanted, Error *error);

/* Sets an error that says `tick` is past the end, and returns false. */
bool clip_refuse_tick(const char *name, int32_t tick, int32_t last, Error *error);

static inline int32_t clip_length(const Clip *clip) {
    return clip->last - clip->first + 1;
}

/* Returns the exit status after playback, and sets the message if there was a desync. A command
 * still does its work on such a replay, because a tester needs to see the result. */
ExitStatus clip_status(const Clip *clip, Desync desync, Error *error);
