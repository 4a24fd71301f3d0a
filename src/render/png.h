/* Our PNG files have no colour chunks, so other programs read exactly the pixels that we hash. */
#pragma once

#include "base/text.h"
#include "raster/frame.h"

/* An image is RGB24, from the top row down, with no padding. */
typedef struct {
    uint8_t *rgb;
    int32_t width, height;
} Image;

/* Makes a black image, or returns false when memory is short. The caller frees `rgb`. */
bool image_create(Image *image, int32_t width, int32_t height);

static inline size_t image_bytes(const Image *image) {
    return (size_t)image->width * (size_t)image->height * 3;
}

/* Returns the checksum that frame_checksum gives for the same pixels. */
uint32_t image_checksum(const Image *image);

/* Both write through an Output, so a failure leaves nothing behind. */
bool png_write_frame(const char *path, const Frame *frame, Error *error);
bool png_write_image(const char *path, const Image *image, Error *error);

bool png_has_signature(Text file);

/* Reads an image of up to PNG_SIDE_MAX pixels each way, without alpha. The caller frees `rgb`. */
enum { PNG_SIDE_MAX = 4096 };
bool png_read(Image *image, Text file, Error *error);
