/* These functions fill one row of pixels. Sizes are in bytes; a size of 0 or less fills nothing. */
#pragma once

#include "raster/block.h"
#include "raster/outline.h"

enum {
    PIECE = BLOCK < 16 ? 16 : BLOCK, /* A piece is one or more blocks that are stored together. */
    LONG_SPAN = 2 * PIECE + 2 * BLOCK,
};

PAINTER_INLINE void piece_store(uint8_t *to, Block block) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < PIECE; i += BLOCK) {
        block_store(to + i, block);
    }
}

/* Fills between two aligned addresses, which must be at least two pieces apart. */
PAINTER_INLINE void fill_aligned(uint8_t *to, uint8_t *end, Block block) {
#if defined(__arm__) && defined(__ARM_FP) && !defined(VECTOR_SIZE)
    /* The floating-point registers serve only as 32 bytes that one instruction can store. */
    __asm__ volatile("vmov d0, %2, %2; vmov d1, %2, %2; vmov d2, %2, %2; vmov d3, %2, %2\n"
                     "1: vstmia %0!, {d0-d3}; cmp %0, %1; blo 1b\n"
                     "vstmia %1, {d0-d3}"
                     : "+&r"(to)
                     : "r"(end - 2 * PIECE), "r"(block)
                     : "d0", "d1", "d2", "d3", "cc", "memory");
#else
    uint8_t *last = end - 2 * PIECE;
    do {
        piece_store(to, block);
        piece_store(to + PIECE, block);
        to += 2 * PIECE;
    } while (to < last);
    piece_store(last, block);
    piece_store(last + PIECE, block);
#endif
}

PAINTER_INLINE uint8_t *block_start(uint8_t *within) {
    return within - (uintptr_t)within % BLOCK;
}

/* Fills at least LONG_SPAN bytes. All stores except the two at the ends are aligned. Stores may
 * overlap, which saves counting the remainder. */
PAINTER_INLINE void span_fill_long(uint8_t *to, ptrdiff_t size, Block block) {
    block_store(to, block);
    block_store(to + size - BLOCK, block);
    fill_aligned(block_start(to + BLOCK), block_start(to + size), block);
}

PAINTER_INLINE bool fill_from_ends(uint8_t *to, ptrdiff_t size, Block block, int32_t part) {
    if (part >= BLOCK || size < part) {
        return false;
    }
    size_t length = (size_t)part % BLOCK; /* This tells an unoptimised build that it fits. */
    memcpy(to, &block, length);
    memcpy(to + size - part, &block, length);
    return true;
}

/* A short span is one jump into a ladder of 4-byte stores. `halves` is its size in 2-byte units. */
PAINTER_INLINE void fill_by_ladder(uint8_t *to, int32_t halves, Block block) {
#define RUNG(n)                                                                                    \
    case n:                                                                                        \
        block_store(to + 2 * (n)-BLOCK, block);                                                    \
        __attribute__((fallthrough))
    /* clang-format off */
    switch (halves) {
        RUNG(31); RUNG(29); RUNG(27); RUNG(25); RUNG(23); RUNG(21); RUNG(19); RUNG(17);
        RUNG(15); RUNG(13); RUNG(11); RUNG(9); RUNG(7); RUNG(5); RUNG(3);
    case 1:
        memcpy(to, &block, 2);
        break;
        RUNG(32); RUNG(30); RUNG(28); RUNG(26); RUNG(24); RUNG(22); RUNG(20); RUNG(18);
        RUNG(16); RUNG(14); RUNG(12); RUNG(10); RUNG(8); RUNG(6); RUNG(4); RUNG(2);
    case 0:
        break;
    /* clang-format on */
    default:
        if (halves > 0) {
            span_fill_long(to, 2 * halves, block);
        }
    }
#undef RUNG
}

/* Fills `pixels` pixels, and touches no other byte. */
PAINTER_INLINE void span_fill(uint8_t *to, int32_t pixels, Block block, int32_t pixel_size) {
    int32_t size = pixels * pixel_size;
    if (BLOCK == 4) {
        fill_by_ladder(to, pixels * (pixel_size / 2), block);
    } else if (size >= LONG_SPAN) {
        span_fill_long(to, size, block);
    } else if (size >= BLOCK) {
        uint8_t *last = to + size - BLOCK;
        for (; to < last; to += BLOCK) {
            block_store(to, block);
        }
        block_store(last, block);
    } else if (!fill_from_ends(to, size, block, 16) && !fill_from_ends(to, size, block, 8) &&
               !fill_from_ends(to, size, block, 4) && pixel_size == 2) {
        fill_from_ends(to, size, block, 2);
    }
}

/* Fills a span with the same few branches for most sizes, but may rewrite up to PIECE bytes from
 * `to` with the values that they already hold. Use it only for the spans of an outline. */
PAINTER_INLINE void span_fill_masked(uint8_t *to, ptrdiff_t size, Block block) {
    /* The table has 32 bytes of ones, then enough zeros for the most negative size.  */
    static const uint64_t MASKS[4 + (OUTLINE_WIDTH_MAX * 4 + 32) / 8 + 1] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    if (size <= PIECE) {
        const uint8_t *mask = (const uint8_t *)&MASKS[4] - size;
#pragma GCC unroll 2
        for (int32_t i = 0; i < PIECE; i += BLOCK) {
            Block old = block_load(to + i);
            block_store(to + i, old ^ ((old ^ block) & block_load(mask + i)));
        }
    } else if (size <= 4 * PIECE) {
        uint8_t *last = to + size - PIECE;
        piece_store(to, block);
        piece_store(to + PIECE < last ? to + PIECE : last, block);
        piece_store(to + 2 * PIECE < last ? to + 2 * PIECE : last, block);
        piece_store(last, block);
    } else {
        span_fill_long(to, size, block);
    }
}
