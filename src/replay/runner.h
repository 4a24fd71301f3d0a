/* A runner's name goes from the settings into each recording. */
#pragma once

#include "base/text.h"

/* The name fits a replay's line of 77 characters, and leaves no padding in Settings. */
enum { RUNNER_BYTES_MAX = 63 };

/* The text is UTF-8, and empty if there is no name. Unused bytes are zero. */
typedef struct {
    char text[RUNNER_BYTES_MAX + 1];
} RunnerName;

/* Reads a name, with or without quotes round it. On failure *name is unchanged. */
bool runner_read(RunnerName *name, Slice value, Error *error);
