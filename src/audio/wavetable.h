/* A wavetable is a loop of samples. It is a sum of partials, or noise through a resonator. */
#pragma once

#include <stdint.h>

enum {
    WAVETABLE_TONE_BITS = 11, /* A table holds 1 << bits samples. */
    WAVETABLE_NOISE_BITS = 14,
    WAVETABLE_SAMPLE_BITS = 11, /* A sample also has a sign. The gain takes the other bits. */
    WAVETABLE_PARTIAL_MAX = 32,
};

typedef struct {
    int32_t cycles; /* One loop holds this many cycles of the played pitch. */

    /* A tone has partials. */
    int32_t partials[WAVETABLE_PARTIAL_MAX + 1]; /* Each index is a number of cycles in a loop. */

    /* The table is noise instead when `width` is not 0. */
    int32_t width;  /* The resonance is this wide, in percent of the pitch. */
    int32_t grains; /* One loop has this many separate clicks, or is steady noise for 0. */
    int32_t drive;  /* Over 100 percent, the peaks are clipped softly: louder and rougher. */
} WavetableRecipe;

int32_t wavetable_bits(const WavetableRecipe *recipe);

/* Writes 1 << wavetable_bits samples at full scale, with no DC offset and no click at the loop. */
void wavetable_make(const WavetableRecipe *recipe, int16_t *samples);
