/* A Frame is a buffer of pixels. This header also defines the units that drawing uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FRAME_WIDTH_MIN = 240,
    FRAME_HEIGHT_MIN = 160,
    FRAME_WIDTH_MAX = 3840,
    FRAME_HEIGHT_MAX = 2160,
    SUBPIXEL_BITS = 4,
    SUBPIXEL = 1 << SUBPIXEL_BITS,
};

/* A Colour is RGB565. A 32-bit frame holds it with its bits replicated, so checksums agree. */
typedef uint16_t Colour;

#define COLOUR_HEX(rgb)                                                                            \
    ((Colour)(((rgb) >> 8 & 0xF800) | ((rgb) >> 5 & 0x07E0) | ((rgb) >> 3 & 0x001F)))

/* Pixels are RGB565 or XRGB8888, in the machine's byte order. */
typedef enum { DEPTH_16 = 16, DEPTH_32 = 32 } Depth;

typedef struct {
    int32_t width, height;
} Size;

typedef struct {
    void *pixels;
    int32_t width, height;
    int32_t pitch; /* bytes from one row to the next */
    Depth depth;
} Frame;

/* A Point is in subpixels, which are sixteenths of a pixel. Pixel (0, 0) is centred on (8, 8). */
typedef struct {
    int32_t x, y;
} Point;

/* A Rect is in pixels. It includes `left` and `top`, but not `right` or `bottom`. */
typedef struct {
    int32_t left, top, right, bottom;
} Rect;

/* A Pattern is a repeating 8x8 stencil. Pixel (x, y) is painted if bit y % 8 * 8 + x % 8 is set. */
typedef uint64_t Pattern;
#define PATTERN_SOLID UINT64_MAX

static inline int32_t depth_bytes(Depth depth) {
    return (int32_t)depth / 8;
}

/* Returns the colour as 0x00RRGGBB. */
static inline uint32_t colour_widen(Colour colour) {
    uint32_t red_blue = (colour & 0xF800U) << 8 | (colour & 0x001FU) << 3;
    uint32_t green = (colour & 0x07E0U) << 5;
    return red_blue | (red_blue >> 5 & 0x070007U) | green | (green >> 6 & 0x000300U);
}

static inline void *frame_row(const Frame *frame, int32_t y) {
    return (uint8_t *)frame->pixels + (ptrdiff_t)y * frame->pitch;
}

/* Allocates a black frame. Returns false if memory is short. */
bool frame_create(Frame *frame, int32_t width, int32_t height, Depth depth);
void frame_destroy(Frame *frame);
