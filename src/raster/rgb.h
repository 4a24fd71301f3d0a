/* Pixels as packed RGB24: red, green and blue, a byte each. */
#pragma once

#include "raster/frame.h"

enum { RGB_BYTES = 3 };

/* The pixels of row `y` from `left` up to `right`. */
void frame_span_rgb24(const Frame *frame, int32_t y, int32_t left, int32_t right, uint8_t *rgb);

static inline void frame_row_rgb24(const Frame *frame, int32_t y, uint8_t *rgb) {
    frame_span_rgb24(frame, y, 0, frame->width, rgb);
}
