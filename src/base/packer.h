/* State to portable bytes and back. One function lists an object's fields for both directions:
 *
 *     PACK(packer, voice->level, 0, GAIN_ONE);
 *
 * A number takes 4 bytes, lowest first. Reading never gives a value outside its range, so a later
 * field's range may depend on an earlier field. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *from; /* set when reading */
    uint8_t *to;         /* set when writing */
    size_t size, used;
    bool failed; /* the bytes ran out, or what was read is unsound */
} Packer;

/* The most that a counter of ticks may hold: 200 days, with as many again before it overflows. */
enum { PACK_TICKS_MAX = 1 << 30 };

static inline void pack_require(Packer *packer, bool sound) {
    packer->failed |= packer->from && !sound;
}

/* Takes `size` bytes for the caller to read or write, at *offset. False when too few are left. */
static inline bool pack_take(Packer *packer, size_t size, size_t *offset) {
    bool fits = size <= packer->size - packer->used;
    *offset = packer->used;
    packer->used += fits ? size : 0;
    packer->failed |= !fits;
    return fits;
}

/* Each returns the value that it wrote or read. */
uint32_t pack_bits(Packer *packer, uint32_t bits);
uint64_t pack_wide(Packer *packer, uint64_t bits);
int32_t pack_number(Packer *packer, int32_t number, int32_t low, int32_t high);

void pack_bytes(Packer *packer, void *bytes, size_t size);

/* `text` has room for `size` bytes, with its end. */
void pack_text(Packer *packer, char *text, size_t size);

/* For a field of any integer, enum or bool type. */
#define PACK(packer, field, low, high)                                                             \
    ((field) = (__typeof__(field))pack_number(packer, (int32_t)(field), low, high))
#define PACK_FLAG(packer, field) PACK(packer, field, 0, 1)
#define PACK_BITS(packer, field) ((field) = pack_bits(packer, field))
#define PACK_WIDE(packer, field) ((field) = pack_wide(packer, field))
