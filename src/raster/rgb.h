/* This module converts pixels to RGB24, which has one byte each for red, green and blue. */
#pragma once

#include "raster/frame.h"

enum { RGB_BYTES = 3 };

/* Converts the pixels of row `y` from `left` up to, but not including, `right`. */
void frame_span_rgb24(const Frame *frame, int32_t y, int32_t left, int32_t right, uint8_t *rgb);

static inline void frame_row_rgb24(const Frame *frame, int32_t y, uint8_t *rgb) {
    frame_span_rgb24(frame, y, 0, frame->width, rgb);
}
