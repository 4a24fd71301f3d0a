/* A baseline says how one build played and drew one replay. docs/checksums.md gives its text. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/replay_renderer.h"

/* A baseline of the longest replay fits, even with CRLF and extra spaces. */
enum { BASELINE_BYTES_MAX = 128 << 20 };

typedef struct {
    int32_t revision;  /* This is the build's PICTURE_REVISION. */
    uint32_t identity; /* This hash changes when the replay is edited or recorded again. */
    ChecksumList list; /* The list has every tick from 0. */
    uint32_t *seconds; /* Each hashes the states after the ticks of one second. */
} Baseline;

static inline int32_t baseline_second_count(const Baseline *baseline) {
    return (baseline->list.count + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Plays and draws the replay on `cores` cores. `desync` is where it leaves its own checks. */
bool baseline_measure(Baseline *baseline, const Replay *replay, RenderOptions options,
                      int32_t cores, Desync *desync, Error *error);

/* An error gives the file, the line and the cause. */
bool baseline_parse(Baseline *baseline, Text text, Error *error);
void baseline_print(const Baseline *baseline, FILE *stream);

/* Call this after baseline_measure and baseline_parse, even if they fail. */
void baseline_free(Baseline *baseline);
