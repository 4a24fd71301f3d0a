/* PNG files, with no colour chunks: other programs then read exactly the pixels that we hash. */
#pragma once

#include "base/text.h"
#include "raster/frame.h"

/* Packed top-down RGB24. */
typedef struct {
    uint8_t *rgb;
    int32_t width, height;
} Image;

/* Black. False when memory is short. Free `rgb` after. */
bool image_create(Image *image, int32_t width, int32_t height);

/* Both write through an Output, so a failure leaves nothing behind. */
bool png_write_frame(const char *path, const Frame *frame, Error *error);
bool png_write_image(const char *path, const Image *image, Error *error);

bool png_has_signature(Text file);

/* Takes pictures of up to PNG_SIDE_MAX pixels each way, and ignores alpha. Free `rgb` after. */
enum { PNG_SIDE_MAX = 4096 };
bool png_read(Image *image, Text file, Error *error);
