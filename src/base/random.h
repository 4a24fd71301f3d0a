/* The rules draw random numbers from seeded streams. Pictures and sound use a stateless hash. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t state;
} Random;

/* Scrambles bits one-to-one, so that each input bit affects every output bit. */
static inline uint32_t random_scramble(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return bits ^ (bits >> 16);
}

/* Returns 32 bits of noise that depend only on `seed` and `id`. */
static inline uint32_t random_hash(uint32_t seed, uint32_t id) {
    return random_scramble(seed ^ random_scramble(id + 0x9E3779B9U));
}

/* One seed feeds many unrelated streams, told apart by `purpose`. */
static inline Random random_stream(uint32_t seed, uint32_t purpose) {
    return (Random){random_hash(seed, purpose)};
}

static inline uint32_t random_next(Random *random) {
    random->state += 0x9E3779B9U;
    return random_scramble(random->state);
}

/* Maps 32 bits of noise onto low..high, both included. */
static inline int32_t random_spread(uint32_t noise, int32_t low, int32_t high) {
    return low + (int32_t)(((uint64_t)noise * (uint32_t)(high - low + 1)) >> 32);
}

static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return random_spread(random_next(random), low, high);
}
