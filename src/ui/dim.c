#include "ui/dim.h"

#include "base/integer.h"

#include <string.h>

enum { DIM_BLOCK_BYTES = 16 };

/* The table holds each channel's dimmed values, in the frame's own pixel format. */
typedef struct {
    uint32_t red[32], green[64], blue[32];
} DimTable;

/* A channel is `count` values, `shift` bits up in a Colour. */
static void dim_channel(uint32_t *table, uint32_t count, int32_t shift, int32_t strength,
                        Depth depth) {
    uint32_t night = (uint32_t)COLOUR_HEX(0x080C28) >> shift & (count - 1);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t mixed = i * (uint32_t)(DIM_MAX - strength) + night * (uint32_t)strength;
        Colour colour = (Colour)(mixed / DIM_MAX << shift);
        table[i] = depth == DEPTH_16 ? colour : colour_widen(colour);
    }
}

static void dim_pixels(const DimTable *dim, void *pixels, size_t size, Depth depth) {
    if (depth == DEPTH_16) {
        uint16_t *narrow = pixels;
        for (size_t x = 0; x < size / sizeof *narrow; x++) {
            uint32_t old = narrow[x];
            narrow[x] =
                (uint16_t)(dim->red[old >> 11] | dim->green[old >> 5 & 63] | dim->blue[old & 31]);
        }
    } else {
        uint32_t *wide = pixels;
        for (size_t x = 0; x < size / sizeof *wide; x++) {
            uint32_t old = wide[x];
            wide[x] =
                dim->red[old >> 19 & 31] | dim->green[old >> 10 & 63] | dim->blue[old >> 3 & 31];
        }
    }
}

/* Flat shading gives long spans of one colour, so most blocks repeat the one before, and are copied
 * from its result. */
void dim_frame(const Frame *frame, int32_t strength) {
    DimTable dim;
    dim_channel(dim.red, COUNT_OF(dim.red), 11, strength, frame->depth);
    dim_channel(dim.green, COUNT_OF(dim.green), 5, strength, frame->depth);
    dim_channel(dim.blue, COUNT_OF(dim.blue), 0, strength, frame->depth);
    size_t size = (size_t)frame->width * (size_t)frame->depth / 8;
    size_t whole = size - size % DIM_BLOCK_BYTES;
    uint8_t before[DIM_BLOCK_BYTES] = {0};
    uint8_t after[DIM_BLOCK_BYTES] = {0};
    for (int32_t y = 0; y < frame->height; y++) {
        uint8_t *row = frame_row(frame, y);
        for (uint8_t *block = row; block < row + whole; block += DIM_BLOCK_BYTES) {
            if (block > row && memcmp(block, before, sizeof before) == 0) {
                memcpy(block, after, sizeof after);
            } else {
                memcpy(before, block, sizeof before);
                dim_pixels(&dim, block, DIM_BLOCK_BYTES, frame->depth);
                memcpy(after, block, sizeof after);
            }
        }
        dim_pixels(&dim, row + whole, size - whole, frame->depth);
    }
}
