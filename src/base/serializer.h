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
} Serializer;

/* The most that a counter of ticks may hold: 200 days, with as many again before it overflows. */
enum { SERIALIZE_TICKS_MAX = 1 << 30 };

static inline void serialize_require(Serializer *io, bool sound) {
    io->failed |= io->from && !sound;
}

/* Takes `size` bytes for the caller to read or write, at *offset. False when too few are left. */
static inline bool serialize_take(Serializer *io, size_t size, size_t *offset) {
    bool fits = size <= io->size - io->used;
    *offset = io->used;
    io->used += fits ? size : 0;
    io->failed |= !fits;
    return fits;
}

/* Each returns the value that it wrote or read. */
uint32_t serialize_bits(Serializer *io, uint32_t bits);
uint64_t serialize_wide(Serializer *io, uint64_t bits);
int32_t serialize_number(Serializer *io, int32_t number, int32_t low, int32_t high);

void serialize_bytes(Serializer *io, void *bytes, size_t size);

/* `text` has room for `size` bytes, with its end. */
void serialize_text(Serializer *io, char *text, size_t size);

/* For a field of any integer, enum or bool type. */
#define SERIALIZE(io, field, low, high)                                                            \
    ((field) = (__typeof__(field))serialize_number(io, (int32_t)(field), low, high))
#define SERIALIZE_FLAG(io, field) SERIALIZE(io, field, 0, 1)
#define SERIALIZE_BITS(io, field) ((field) = serialize_bits(io, field))
#define SERIALIZE_WIDE(io, field) ((field) = serialize_wide(io, field))
