/* This module matches a capture or a frame log with a replay, and draws only the frames it needs.
 */
#pragma once

#include "cli/compare/capture.h"
#include "cli/compare/sample.h"

typedef struct {
    Sample *replay;
    const ChecksumList *shown;
    RenderOptions options;
    int32_t first, last; /* A capture may show these ticks. */
} ReplayCapture;

/* Works as capture_match does. */
bool capture_match_replay(CaptureMatch *match, Difference *difference, const ReplayCapture *job,
                          Error *error);
