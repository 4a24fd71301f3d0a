/* A serializer turns state into portable bytes, and back. One function lists an object's fields for
 * both directions:
 *
 *     SERIALIZE(io, voice->level, 0, GAIN_ONE);
 *
 * A number takes 4 bytes, lowest first. Reading never gives a value outside its range, so a later
 * field's range may depend on an earlier field. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *from; /* This is set when reading. */
    uint8_t *to;         /* This is set when writing. */
    size_t size, used;
    /* This is the version of the save that is being read, or 0 for the present one. */
    int32_t old_version;
    bool failed; /* The bytes ran out, or a value that was read is not valid. */
} Serializer;

/* A counter of ticks may hold 200 days, which leaves as many again before it overflows. */
enum { SERIALIZE_TICKS_MAX = 1 << 30 };

/* True unless the bytes are from before `version`, and so lack the fields that it added. */
static inline bool serialize_has(const Serializer *io, int32_t version) {
    return io->old_version == 0 || io->old_version >= version;
}

static inline void serialize_require(Serializer *io, bool valid) {
    io->failed |= io->from && !valid;
}

/* Takes `size` bytes for the caller to read or write, at *offset. Fails if too few are left. */
static inline bool serialize_take(Serializer *io, size_t size, size_t *offset) {
    bool fits = size <= io->size - io->used;
    *offset = io->used;
    io->used += fits ? size : 0;
    io->failed |= !fits;
    return fits;
}

/* These two define the bytes of a number. A loop over many numbers may take their bytes at once. */
static inline void serialize_put(uint8_t to[4], uint32_t bits) {
    to[0] = (uint8_t)bits;
    to[1] = (uint8_t)(bits >> 8);
    to[2] = (uint8_t)(bits >> 16);
    to[3] = (uint8_t)(bits >> 24);
}

static inline uint32_t serialize_get(const uint8_t from[4]) {
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
}

/* Each function returns the value that it wrote or read. */
uint32_t serialize_bits(Serializer *io, uint32_t bits);
uint64_t serialize_wide(Serializer *io, uint64_t bits);
int32_t serialize_number(Serializer *io, int32_t number, int32_t low, int32_t high);

void serialize_bytes(Serializer *io, void *bytes, size_t size);

/* `text` has room for `size` bytes, including its terminator. */
void serialize_text(Serializer *io, char *text, size_t size);

/* The field may be of any integer, enum or bool type. */
#define SERIALIZE(io, field, low, high)                                                            \
    ((field) = (__typeof__(field))serialize_number(io, (int32_t)(field), low, high))
#define SERIALIZE_FLAG(io, field) SERIALIZE(io, field, 0, 1)
#define SERIALIZE_BITS(io, field) ((field) = serialize_bits(io, field))
#define SERIALIZE_WIDE(io, field) ((field) = serialize_wide(io, field))
