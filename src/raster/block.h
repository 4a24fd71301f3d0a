/* A Block is the widest store of the painter being compiled: a vector of VECTOR_SIZE bytes, or one
 * machine word. PAINTER_TARGET may name instructions that the rest of the build cannot assume. */
#pragma once

#include "raster/measure.h"

#include <string.h>

#ifndef PAINTER_TARGET
#define PAINTER_TARGET
#endif
#define PAINTER_INLINE PAINTER_TARGET ALWAYS_INLINE

#ifdef VECTOR_SIZE
typedef uint32_t Block __attribute__((vector_size(VECTOR_SIZE)));
#else
typedef uintptr_t Block;
#endif

enum { BLOCK = sizeof(Block) };

PAINTER_INLINE Block block_load(const void *from) {
    Block block;
    memcpy(&block, from, BLOCK);
    return block;
}

PAINTER_INLINE void block_store(void *to, Block block) {
    memcpy(to, &block, BLOCK);
}

/* Returns a block that is filled with pixels of `pixel_size` bytes. */
PAINTER_INLINE Block block_of(Colour colour, int32_t pixel_size) {
    uint32_t word = pixel_size == 2 ? colour * 0x10001U : colour_widen(colour);
#ifdef VECTOR_SIZE
    return (Block){0} + word;
#else
    return word * (UINTPTR_MAX / UINT32_MAX);
#endif
}
