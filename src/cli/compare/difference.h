/* A Difference describes how two checksum lists, images or replays differ. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/png.h"

typedef struct {
    const char *names[2]; /* The text calls the two sides by these names. */

    const char *unit; /* The counts are in "frames", "pixels" or "ticks". */
    int32_t differing, total;
    bool differs_otherwise; /* Something that is not counted differs, such as the size. */
    int32_t tick;           /* This is the first tick that differs, or -1. */
    int32_t x, y;           /* This is the first pixel that differs, or -1. */
    Desync desyncs[2];      /* A side that is a replay may have left its own checks. */
    bool renumbered;        /* Two lists differ only by an offset. */
    char text[4096];        /* These lines describe the difference to the user. */
} Difference;

Difference difference_start(const char *a, const char *b);

static inline bool difference_found(const Difference *difference) {
    return difference->differing > 0 || difference->differs_otherwise;
}

/* Appends to the difference's text. */
void difference_append(Difference *difference, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Notes that one side is out of sync, unless `desync` has no tick. A desync is the cause of what
 * differs after it, so it goes before the rest of the text. */
void difference_add_desync(Difference *difference, int32_t side, Desync desync);

/* Returns the side that went out of sync first, or -1. */
int32_t difference_desync_side(const Difference *difference);

/* Returns false, and says so, if both lists give their sizes and those differ. */
bool difference_check_sizes(Difference *difference, const ChecksumList lists[2]);

/* Notes the first tick that differs. `frames` holds NULL for a list that lacks the tick. */
void difference_describe_frames(Difference *difference, int32_t tick,
                                const FrameChecksum *frames[2]);

/* Pairs the frames by their ticks. A frame that only one list has is a difference. */
void difference_of_lists(Difference *difference, const ChecksumList lists[2]);

/* Returns false, and counts nothing, if the sizes differ. */
bool difference_of_images(Difference *difference, const Image images[2]);

/* Dims the first image, paints each differing pixel magenta and draws a box round them all. */
void difference_mark(const Image images[2]);

/* Plays both replays, and compares their states after each tick from `first` to `last`. Returns
 * false when memory is short. */
bool difference_of_replays(Difference *difference, const Replay replays[2], int32_t first,
                           int32_t last);
