/* Looped wave tables, made from recipes: a sum of partials, or noise through a resonator. */
#pragma once

#include <stdint.h>

enum {
    WAVETABLE_TONE_BITS = 11, /* a table holds 1 << bits samples */
    WAVETABLE_NOISE_BITS = 14,
    WAVETABLE_SAMPLE_BITS = 11, /* and a sign; the rest of a 32-bit product is left for the gain */
    WAVETABLE_PARTIAL_MAX = 32,
};

typedef struct {
    int32_t cycles; /* of the played pitch in one loop */

    /* A tone. */
    int32_t partials[WAVETABLE_PARTIAL_MAX + 1]; /* strength, by cycles in one loop */

    /* A noise, when `width` is not 0. */
    int32_t width;  /* of the resonance, in percent of the pitch */
    int32_t grains; /* separate knocks in one loop; 0 for a steady rush */
    int32_t drive;  /* percent; over 100 squashes the peaks, which is louder and rougher */
} WavetableRecipe;

int32_t wavetable_bits(const WavetableRecipe *recipe);

/* Fills 1 << wavetable_bits samples: as large as they go, with no DC offset and no seam at the
 * loop. */
void wavetable_make(const WavetableRecipe *recipe, int16_t *samples);
