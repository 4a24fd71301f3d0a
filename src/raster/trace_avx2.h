/* This tracer does the sums of trace_scalar.h for four edges at once. Each edge has a 64-bit lane,
 * with x in its low half and y in its high half, as a Point has. */
#pragma once

#include "raster/block.h"
#include "raster/outline.h"

#include <immintrin.h>

enum { EDGES_AT_ONCE = 4 };
_Static_assert(RASTER_CORNER_MAX == 16, "WANTED has 16 ones, and a corner's number has 4 bits");

typedef int32_t Points __attribute__((vector_size(BLOCK)));

/* Edge i starts at corner i. Edges past the last corner are empty. */
typedef struct {
    struct {
        uint32_t start, step;
    } lines[RASTER_CORNER_MAX] __attribute__((aligned(BLOCK)));
    Point sizes[RASTER_CORNER_MAX]; /* pixels */
} Tracer;

/* Loads four corners. Those past `count` are not read, and `pad` takes their place. */
PAINTER_INLINE Points load_corners(const Point *corners, int32_t count, __m256i pad) {
    static const int64_t WANTED[RASTER_CORNER_MAX + EDGES_AT_ONCE] = {
        -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    __m256i wanted = (__m256i)block_load(WANTED + RASTER_CORNER_MAX - count);
    __m256i loaded = _mm256_maskload_epi64((const long long *)corners, wanted);
    /* This avoids _mm256_blendv_epi8, which gcc 12 miscompiles when char is unsigned. */
    return (Points)_mm256_or_si256(loaded, _mm256_andnot_si256(wanted, pad));
}

/* Copies each point's y over its x. */
PAINTER_INLINE Points points_y(Points points) {
    return (Points)_mm256_shuffle_epi32((__m256i)points, _MM_SHUFFLE(3, 3, 1, 1));
}

PAINTER_INLINE Points points_abs(Points points) {
    return (Points)_mm256_abs_epi32((__m256i)points);
}

PAINTER_INLINE Points pixels_from(Points points) {
    return (points + (SUBPIXEL / 2 - 1)) >> SUBPIXEL_BITS;
}

PAINTER_INLINE Block lines_between(Points from, Points to) {
    Points dy = points_y(to - from);
    Points up = dy >> 31;
    /* A longer edge gets a wrong slope, but its polygon is then too large to be traced. */
    Points index = points_abs(dy) & (RECIPROCAL_COUNT - 1);
    __m256i wide_index = _mm256_srli_epi64((__m256i)index, 32);
    __m256i reciprocal =
        _mm256_i64gather_epi64((const long long *)RECIPROCALS, wide_index, sizeof(int32_t));
    __m256i slope = _mm256_mul_epi32((__m256i)(to - from), reciprocal);
    Points lead = (((SUBPIXEL / 2 - points_y(from)) ^ up) & (SUBPIXEL - 1)) - up;
    Block start =
        ((Block)from << 20) + (Block)_mm256_mul_epu32(_mm256_srli_epi64(slope, 11), (__m256i)lead);
    return (Block)_mm256_blend_epi32((__m256i)start, _mm256_slli_epi64(slope, 32 - 7), 0xAA);
}

/* Finding the edges also measures the polygon at no cost, so `known` is not needed. */
PAINTER_INLINE Extent tracer_start(Tracer *tracer, const Point *corners, int32_t count,
                                   const Extent *known __attribute__((unused))) {
    __m256i first = _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)corners));
    __m256i low = _mm256_set1_epi32(INT32_MAX);
    __m256i high = _mm256_set1_epi32(INT32_MIN);
    /* A corner's number goes in four bits below its row, so the minimum names the top corner. */
    Points numbers = {0, 0, 0, 1, 0, 2, 0, 3};
    int32_t done = 0;
    do {
        Points from = load_corners(corners + done, count - done, first);
        Points to = load_corners(corners + done + 1, count - done - 1, first);
        Points pixels = pixels_from(from);
        block_store(tracer->lines + done, lines_between(from, to));
        block_store(tracer->sizes + done, (Block)points_abs(pixels_from(to) - pixels));
        low = _mm256_min_epi32(low, (__m256i)((Block)pixels << 4 | (Block)numbers));
        high = _mm256_max_epi32(high, (__m256i)pixels);
        numbers += (Points){0, 4, 0, 4, 0, 4, 0, 4};
        done += EDGES_AT_ONCE;
    } while (done < count);
    __m256i halves =
        _mm256_min_epi32(_mm256_unpacklo_epi64(low, ~high), _mm256_unpackhi_epi64(low, ~high));
    __m128i least =
        _mm_min_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
    int64_t top_left = _mm_cvtsi128_si64(least);
    int64_t bottom_right = ~_mm_extract_epi64(least, 1);
    Rect bounds = {(int32_t)top_left >> 4, (int32_t)(top_left >> 36), (int32_t)bottom_right,
                   (int32_t)(bottom_right >> 32)};
    return (Extent){bounds, (int32_t)(top_left >> 32) & 15};
}

PAINTER_INLINE Block spread(const uint32_t *number) {
    return (Block)_mm256_broadcastd_epi32(_mm_loadu_si32(number));
}

/* Returns where the crossings end. */
PAINTER_INLINE Crossing *tracer_walk(const Tracer *tracer, int32_t count, Extent extent,
                                     Crossing *next, uint32_t origin) {
    size_t edge = (size_t)extent.top_corner;
    size_t edges = (size_t)(count + EDGES_AT_ONCE - 1) / EDGES_AT_ONCE * EDGES_AT_ONCE;
    size_t left = edges;
    do {
#pragma GCC unroll 4
        for (int32_t i = 0; i < EDGES_AT_ONCE; i++) {
            Crossing *end = next + (uint32_t)tracer->sizes[edge].y;
            outline_step(next, end, spread(&tracer->lines[edge].start) + origin,
                         spread(&tracer->lines[edge].step));
            next = end;
            edge = edge + 1 == edges ? 0 : edge + 1;
        }
        left -= EDGES_AT_ONCE;
    } while (left > 0);
    return next;
}
