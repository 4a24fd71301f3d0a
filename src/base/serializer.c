#include "base/serializer.h"

#include <string.h>

inline uint32_t serialize_bits(Serializer *io, uint32_t bits) {
    size_t at;
    if (!serialize_take(io, 4, &at)) {
        return bits;
    }
    if (io->from) {
        return serialize_get(io->from + at);
    }
    serialize_put(io->to + at, bits);
    return bits;
}

uint64_t serialize_wide(Serializer *io, uint64_t bits) {
    uint64_t low = serialize_bits(io, (uint32_t)bits);
    return low | (uint64_t)serialize_bits(io, (uint32_t)(bits >> 32)) << 32;
}

int32_t serialize_number(Serializer *io, int32_t number, int32_t low, int32_t high) {
    uint32_t bits = serialize_bits(io, (uint32_t)number);
    memcpy(&number, &bits, sizeof number);
    if (io->from && (number < low || number > high)) {
        io->failed = true;
        return low;
    }
    return number;
}

void serialize_bytes(Serializer *io, void *bytes, size_t size) {
    size_t at;
    if (!serialize_take(io, size, &at)) {
        return;
    }
    if (io->from) {
        memcpy(bytes, io->from + at, size);
    } else {
        memcpy(io->to + at, bytes, size);
    }
}

void serialize_text(Serializer *io, char *text, size_t size) {
    int32_t length = serialize_number(io, (int32_t)strnlen(text, size - 1), 0, (int32_t)size - 1);
    serialize_bytes(io, text, (size_t)length);
    text[length] = '\0';
}
