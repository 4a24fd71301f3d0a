/* A finding is what `regress` has to say about one replay. */
#pragma once

#include "base/buffer.h"
#include "cli/regress/baseline.h"

/* A replay gets the first kind that applies. */
typedef enum {
    FINDING_ERROR,    /* A file cannot be read or written. */
    FINDING_DESYNC,   /* The states differ from the replay's checks or from the baseline. */
    FINDING_NEW,      /* The replay has no baseline. */
    FINDING_STALE,    /* The baseline is of another replay, or of another size. */
    FINDING_REVISION, /* The picture revision has changed. */
    FINDING_PIXELS,   /* Frames have changed, and the picture revision has not. */
    FINDING_SAME,
    FINDING_KIND_COUNT
} FindingKind;

typedef struct {
    const char *name;   /* Text, JSON and JUnit use this word. */
    const char *label;  /* The page uses this heading, */
    const char *colour; /* and this CSS colour. */
} FindingInfo;

extern const FindingInfo FINDINGS[FINDING_KIND_COUNT];

typedef struct {
    int32_t first, last; /* The range includes both ticks. */
} TickRange;

typedef enum {
    PICTURES_NONE,
    PICTURES_AFTER_ONLY, /* The baseline cannot give any frame that differs. */
    PICTURES_KEYFRAME,   /* The old frame is a keyframe. */
    PICTURES_REPAIRED,   /* The old frame was worked out by pixel_repair. */
} PictureSource;

typedef struct {
    const char *file; /* This is the replay's name, without its folder. */
    FindingKind kind;
    Error account; /* This sentence says what was found. */
    Desync desync;
    bool left_checks; /* The replay's own checks give the desync. The baseline gives only a second.
                       */
    int32_t total;    /* The longer of the replay and its baseline has this many frames. */
    int32_t differing;
    Buffer ranges; /* These TickRanges hold the differing frames. */
    bool stored;   /* The baseline on the disk is now this build's. */

    PictureSource pictures; /* The report's pictures show `picture_tick`. */
    int32_t picture_tick, differing_pixels;
} Finding;

static inline int32_t finding_range_count(const Finding *finding) {
    return (int32_t)(finding->ranges.size / sizeof(TickRange));
}

static inline TickRange finding_range(const Finding *finding, int32_t index) {
    return ((const TickRange *)finding->ranges.bytes)[index];
}

static inline bool finding_passes(const Finding *finding) {
    return finding->kind == FINDING_SAME || finding->stored;
}

/* Sets the kind, the account and the ranges. `desync` must be set already. `before` is NULL if the
 * replay has no baseline. */
void finding_judge(Finding *finding, const Baseline *before, const Baseline *after);

/* Prints "12 of 600 frames differ: ticks 70, 90-100", with at most `most` ranges. */
void finding_print_ranges(const Finding *finding, int32_t most, FILE *stream);
