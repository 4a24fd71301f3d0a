/* How a frame fills a screen: in the screen's own shape, each pixel a whole number of its pixels.
 */
#pragma once

#include "raster/frame.h"

typedef struct {
    Size frame;
    int32_t scale;
    int32_t left, top; /* of the frame on the screen */
} Fit;

/* `scale` is the wish, or 0 for the sharpest. It gives way until the frame is no larger than
 * `largest` and no smaller than the game can draw. What is left over is under one frame pixel. */
Fit fit_screen(Size screen, int32_t scale, Size largest);

/* A frame of a set size, centred, as large as fits. */
Fit fit_frame(Size screen, Size frame);

/* Copies `rect` of the frame to its place on `screen`, of the same depth, and returns that place.
 * What does not fit is left out. */
Rect fit_copy(const Fit *fit, const Frame *frame, Rect rect, const Frame *screen);
