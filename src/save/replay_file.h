/* These functions read and write replay files. */
#pragma once

#include "replay/recorder.h"
#include "replay/summary.h"

/* Reads and parses a replay. The caller frees it with replay_free. */
bool replay_load(Replay *replay, const char *path, Error *error);

/* Writes the recorder's run as far as its last check, whole or not at all. */
bool replay_save(const Recorder *recorder, const char *path, Error *error);

/* Reads only the two ends of the file. */
bool replay_load_summary(ReplaySummary *summary, const char *path);
