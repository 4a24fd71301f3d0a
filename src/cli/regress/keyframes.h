/* Checksums cannot be looked at, so a baseline also keeps a few whole frames, spread evenly over
 * the replay. They are stacked from top to bottom in one PNG file. */
#pragma once

#include "cli/regress/baseline.h"

int32_t keyframe_count(const Baseline *baseline);
int32_t keyframe_tick(const Baseline *baseline, int32_t index);

/* Draws the keyframes of the replay that `baseline` has just measured, and writes the file. */
bool keyframes_write(const char *path, const Baseline *baseline, const Replay *replay,
                     RenderOptions options, Error *error);

/* Copies one keyframe into `image`, which has the baseline's size. Returns false if the file is
 * missing, or does not hold the frame whose checksum the baseline has. */
bool keyframe_read(Image *image, const char *path, const Baseline *baseline, int32_t index);
