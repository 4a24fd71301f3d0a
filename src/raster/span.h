/* Filling one row of pixels. Sizes are in bytes, and one of 0 or less fills nothing. */
#pragma once

#include "raster/block.h"
#include "raster/outline.h"

enum {
    PIECE = BLOCK < 16 ? 16 : BLOCK, /* stored as one, in one or more blocks */
    LONG_SPAN = 2 * PIECE + 2 * BLOCK,
};

PAINTER_INLINE void piece_store(uint8_t *to, Block block) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < PIECE; i += BLOCK) {
        block_store(to + i, block);
    }
}

PAINTER_INLINE void store_two_aligned_pieces(uint8_t *to, Block block) {
#if defined(__arm__) && __ARM_ARCH >= 7 && !defined(VECTOR_SIZE)
    /* ARM stores two words at once, but gcc will not unless it knows them to be 8-byte aligned. */
    uint64_t pair = (uint64_t)block << 32 | block;
    __asm__("strd %2, %H2, [%1]; strd %2, %H2, [%1, #8]\n"
            "strd %2, %H2, [%1, #16]; strd %2, %H2, [%1, #24]"
            : "=m"(*(uint8_t(*)[2 * PIECE]) to)
            : "r"(to), "r"(pair));
#else
    piece_store(to, block);
    piece_store(to + PIECE, block);
#endif
}

PAINTER_INLINE uint8_t *block_start(uint8_t *within) {
    return within - (uintptr_t)within % BLOCK;
}

/* For at least LONG_SPAN bytes. All but the two ends are aligned, and stores overlap rather than
 * count what is left. */
PAINTER_INLINE void span_fill_long(uint8_t *to, ptrdiff_t size, Block block) {
    block_store(to, block);
    block_store(to + size - BLOCK, block);
    uint8_t *last = block_start(to + size) - 2 * PIECE;
    to = block_start(to + BLOCK);
    do {
        store_two_aligned_pieces(to, block);
        to += 2 * PIECE;
    } while (to < last);
    store_two_aligned_pieces(last, block);
}

PAINTER_INLINE bool fill_from_ends(uint8_t *to, ptrdiff_t size, Block block, int32_t part) {
    if (part >= BLOCK || size < part) {
        return false;
    }
    memcpy(to, &block, (size_t)part);
    memcpy(to + size - part, &block, (size_t)part);
    return true;
}

/* A short span is one jump into a ladder of 4-byte stores. */
PAINTER_INLINE void fill_by_ladder(uint8_t *to, int32_t halves, Block block) {
#define RUNG(n)                                                                                    \
    case n:                                                                                        \
        block_store(to + 2 * (n)-BLOCK, block);                                                    \
        __attribute__((fallthrough))
    /* clang-format off */
    switch (halves) {
        RUNG(23); RUNG(21); RUNG(19); RUNG(17); RUNG(15); RUNG(13);
        RUNG(11); RUNG(9); RUNG(7); RUNG(5); RUNG(3);
    case 1:
        memcpy(to, &block, 2);
        break;
        RUNG(24); RUNG(22); RUNG(20); RUNG(18); RUNG(16); RUNG(14);
        RUNG(12); RUNG(10); RUNG(8); RUNG(6); RUNG(4); RUNG(2);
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

/* Touches no other byte. */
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

/* Takes the same few branches for most sizes, but may rewrite up to PIECE bytes from `to` with what
 * they already hold. For spans of an outline, which are never far below 0. */
PAINTER_INLINE void span_fill_masked(uint8_t *to, ptrdiff_t size, Block block) {
    static const uint64_t MASKS[8 + OUTLINE_WIDTH_MAX / 2 + 1] = {UINT64_MAX, UINT64_MAX,
                                                                  UINT64_MAX, UINT64_MAX};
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
