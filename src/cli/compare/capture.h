/* A real screen skips and repeats frames. This module matches what one showed with a reference list
 * that has each tick once. A frame log names the tick of each frame. A capture does not, so each of
 * its frames must be some tick's, and none may go back in time. */
#pragma once

#include "cli/compare/difference.h"

typedef struct {
    int32_t side; /* This list is the capture or the log, and the other is the reference. */
    bool trim;    /* The frames before the first match and after the last are left out. */

    int32_t first_tick, last_tick; /* The first and last matches have these ticks, or -1. */
    int64_t skipped;               /* This many ticks between the matches were never shown. */
    int32_t repeated;              /* This many frames show the same tick as the one before. */
    int32_t trimmed;
    int32_t first_wrong; /* This is the place of the first wrong frame in its list, or -1. */
} CaptureMatch;

/* Set `side` and `trim` first. Returns false when memory is short. */
bool capture_match(CaptureMatch *match, Difference *difference, const ChecksumList lists[2]);

/* Makes a list with each tick of the log once, in order. The caller frees its frames. Returns false
 * when memory is short. */
bool capture_sort_log(ChecksumList *sorted, const ChecksumList *log);
