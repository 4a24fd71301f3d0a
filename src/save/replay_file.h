/* These functions read and write replay files. */
#pragma once

#include "base/buffer.h"
#include "replay/recorder.h"
#include "replay/summary.h"

/* Reads and parses a replay. The caller frees it with replay_free. */
bool replay_load(Replay *replay, const char *path, Error *error);

/* A power cut can leave a hole of zeros in a file. This reads the replay up to its last check
 * before any hole. *whole says that there was no hole, and `whole` may be NULL. */
bool replay_load_sound_part(Replay *replay, const char *path, bool *whole, Error *error);

/* Appends the recorder's run, as far as its last check. */
void replay_print(const Recorder *recorder, Buffer *out);

/* Writes the recorder's run as far as its last check, whole or not at all. */
bool replay_save(const Recorder *recorder, const char *path, Error *error);

/* Reads only the two ends of the file, unless it has to find the cause of a failure. */
bool replay_load_summary(ReplaySummary *summary, const char *path, Error *error);
