#include "raster/rgb.h"

#include "raster/cpu.h"

#ifdef RASTER_HAS_AVX2
#include <immintrin.h>

enum { GROUP = 8 }; /* pixels */
typedef uint32_t Pixels __attribute__((vector_size(GROUP * sizeof(uint32_t))));

/* colour_widen, in each lane. */
TARGET_AVX2 static inline Pixels widen_colours(Pixels colours) {
    Pixels red_blue = (colours & 0xF800) << 8 | (colours & 0x001F) << 3;
    Pixels green = (colours & 0x07E0) << 5;
    return red_blue | (red_blue >> 5 & 0x070007) | green | (green >> 6 & 0x000300);
}

/* Converts whole groups, and returns the first pixel that is left. */
TARGET_AVX2 static int32_t convert_groups(const Frame *frame, int32_t y, int32_t x, int32_t right,
                                          uint8_t *rgb) {
    const uint16_t *narrow = frame_row(frame, y);
    const uint32_t *wide = frame_row(frame, y);
    bool widen = frame->depth == DEPTH_16;
    __m256i byte_order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0));
    __m256i word_order = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 0, 0);
    for (; x + GROUP <= right; x += GROUP, rgb += GROUP * RGB_BYTES) {
        __m256i pixels;
        if (widen) {
            Pixels colours =
                (Pixels)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)(narrow + x)));
            pixels = (__m256i)widen_colours(colours);
        } else {
            pixels = _mm256_loadu_si256((const void *)(wide + x));
        }
        pixels = _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(pixels, byte_order), word_order);
        _mm_storeu_si128((void *)rgb, _mm256_castsi256_si128(pixels));
        _mm_storel_epi64((void *)(rgb + 16), _mm256_extracti128_si256(pixels, 1));
    }
    return x;
}
#endif

static inline void put_pixel(uint8_t *rgb, uint32_t pixel) {
    rgb[0] = (uint8_t)(pixel >> 16);
    rgb[1] = (uint8_t)(pixel >> 8);
    rgb[2] = (uint8_t)pixel;
}

void frame_span_rgb24(const Frame *frame, int32_t y, int32_t left, int32_t right, uint8_t *rgb) {
    int32_t x = left;
#ifdef RASTER_HAS_AVX2
    if (cpu_has_avx2()) {
        x = convert_groups(frame, y, left, right, rgb);
        rgb += (x - left) * RGB_BYTES;
    }
#endif
    if (frame->depth == DEPTH_16) {
        for (const uint16_t *row = frame_row(frame, y); x < right; x++, rgb += RGB_BYTES) {
            put_pixel(rgb, colour_widen(row[x]));
        }
    } else {
        for (const uint32_t *row = frame_row(frame, y); x < right; x++, rgb += RGB_BYTES) {
            put_pixel(rgb, row[x]);
        }
    }
}
