/* A Fit places a frame on a screen. Each frame pixel covers a whole number of screen pixels. */
#pragma once

#include "raster/frame.h"

typedef struct {
    Size frame;
    int32_t scale;
    int32_t left, top; /* The frame begins at this screen pixel. */
} Fit;

/* Fills the screen, to within one frame pixel. `scale` is the preferred scale, or 0 for the
 * sharpest. It is adjusted until the frame is at most `largest`, and large enough for the game. */
Fit fit_screen(Size screen, int32_t scale, Size largest);

/* Centres a frame of a fixed size, at the largest scale that fits. */
Fit fit_frame(Size screen, Size frame);

/* Copies `rect` of the frame to its place on `screen`, of the same depth, and returns that place.
 * What does not fit is left out. */
Rect fit_copy(const Fit *fit, const Frame *frame, Rect rect, const Frame *screen);
