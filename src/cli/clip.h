/* A replay named on the command line, and the ticks of it that a command is to work on. */
#pragma once

#include "cli/arguments.h"
#include "replay/playback.h"

struct Clip {
    const char *name;
    Replay replay;
    int32_t first, last; /* both included */
};

/* Runs `work` on the first operand, and what --from and --to, or --tick, choose of it. A tick that
 * the replay lacks is an error. */
ExitStatus clip_run(const Arguments *arguments, Error *error);

/* Sets `last` to the replay's last tick, or to `wanted` if that comes first and is not TICK_NONE.
 * It is -1 for a replay with no ticks. */
bool clip_find_last(Clip *clip, int32_t wanted, Error *error);

/* Says that `tick` is past the end. Returns false. */
bool clip_refuse_tick(const char *name, int32_t tick, int32_t last, Error *error);

static inline int32_t clip_length(const Clip *clip) {
    return clip->last - clip->first + 1;
}

/* The work is done all the same on a replay that desyncs, since a tester needs to see it. This
 * gives the status for it, and the message if there was a desync. */
ExitStatus clip_status(const Clip *clip, Desync desync, Error *error);
