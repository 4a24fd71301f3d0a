#include "base/packer.h"

#include <string.h>

static inline uint32_t exchange(Packer *packer, uint32_t bits) {
    size_t at;
    if (!pack_take(packer, 4, &at)) {
        return bits;
    }
    if (packer->from) {
        const uint8_t *from = packer->from + at;
        return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
    }
    uint8_t *to = packer->to + at;
    to[0] = (uint8_t)bits;
    to[1] = (uint8_t)(bits >> 8);
    to[2] = (uint8_t)(bits >> 16);
    to[3] = (uint8_t)(bits >> 24);
    return bits;
}

uint32_t pack_bits(Packer *packer, uint32_t bits) {
    return exchange(packer, bits);
}

uint64_t pack_wide(Packer *packer, uint64_t bits) {
    uint64_t low = exchange(packer, (uint32_t)bits);
    return low | (uint64_t)exchange(packer, (uint32_t)(bits >> 32)) << 32;
}

int32_t pack_number(Packer *packer, int32_t number, int32_t low, int32_t high) {
    uint32_t bits = exchange(packer, (uint32_t)number);
    memcpy(&number, &bits, sizeof number);
    if (packer->from && (number < low || number > high)) {
        packer->failed = true;
        return low;
    }
    return number;
}

void pack_bytes(Packer *packer, void *bytes, size_t size) {
    size_t at;
    if (!pack_take(packer, size, &at)) {
        return;
    }
    if (packer->from) {
        memcpy(bytes, packer->from + at, size);
    } else {
        memcpy(packer->to + at, bytes, size);
    }
}

void pack_text(Packer *packer, char *text, size_t size) {
    int32_t length = pack_number(packer, (int32_t)strnlen(text, size - 1), 0, (int32_t)size - 1);
    pack_bytes(packer, text, (size_t)length);
    text[length] = '\0';
}
