/* How two checksum lists, pictures or replays differ. */
#pragma once

#include "cli/checksums/checksum_list.h"
#include "render/png.h"

typedef struct {
    const char *names[2]; /* set by the caller */

    const char *unit; /* what was counted: "frames", "pixels" or "ticks" */
    int32_t differing, total;
    bool unlike;        /* they differ in a way that is not counted, such as their size */
    int32_t tick;       /* of the first difference, or -1 */
    int32_t x, y;       /* the first pixel that differs, or -1 */
    char account[4096]; /* the same and more, as lines for people */
} Difference;

Difference difference_start(const char *a, const char *b);

static inline bool difference_found(const Difference *difference) {
    return difference->differing > 0 || difference->unlike;
}

/* Adds to the account. */
void difference_tell(Difference *difference, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Pairs the frames by their ticks. A frame that only one list has is a difference. */
void difference_of_lists(Difference *difference, const ChecksumList lists[2]);

/* False, with nothing counted, when their sizes differ. */
bool difference_of_images(Difference *difference, const Image images[2]);

/* Dims the first image, paints each differing pixel magenta and draws a box round them all. */
void difference_mark(const Image images[2]);

/* Plays both, and compares the state after each tick of first..last. False when memory is short. */
bool difference_of_replays(Difference *difference, const Replay replays[2], int32_t first,
                           int32_t last);
