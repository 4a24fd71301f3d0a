#include "audio/wavetable.h"

#include "base/angle.h"
#include "base/integer.h"
#include "base/random.h"

enum { TONE_LENGTH = 1 << WAVETABLE_TONE_BITS, NOISE_LENGTH = 1 << WAVETABLE_NOISE_BITS };

int32_t wavetable_bits(const WavetableRecipe *recipe) {
    return recipe->width ? WAVETABLE_NOISE_BITS : WAVETABLE_TONE_BITS;
}

static void add_partials(const WavetableRecipe *recipe, int32_t *raw) {
    int32_t sine[TONE_LENGTH];
    for (int32_t i = 0; i < TONE_LENGTH / 2; i++) {
        sine[i] = angle_sin((Angle)(i << (16 - WAVETABLE_TONE_BITS)));
        sine[i + TONE_LENGTH / 2] = -sine[i];
        raw[i] = raw[i + TONE_LENGTH / 2] = 0;
    }
    for (int32_t partial = 1; partial <= WAVETABLE_PARTIAL_MAX; partial++) {
        int32_t strength = recipe->partials[partial];
        for (int32_t i = 0; strength && i < TONE_LENGTH; i++) {
            raw[i] += strength * sine[partial * i & (TONE_LENGTH - 1)];
        }
    }
}

/* This is a state-variable band-pass filter. It starts an eighth of a loop early, on the same input
 * as the loop's end, so that the end joins the beginning smoothly. */
static void resonate(const WavetableRecipe *recipe, int32_t *raw) {
    int64_t tuning = 2 * angle_sin((Angle)(recipe->cycles * (ANGLE_HALF / NOISE_LENGTH)));
    int64_t damping = recipe->width * fix16_one / 100;
    uint32_t grains = recipe->grains ? (uint32_t)recipe->grains : NOISE_LENGTH;
    int32_t low = 0;
    int32_t band = 0;
    for (int32_t i = -NOISE_LENGTH / 8; i < NOISE_LENGTH; i++) {
        uint32_t at = (uint32_t)i % NOISE_LENGTH;
        uint32_t noise = random_hash(grains, at);
        int32_t input = noise % NOISE_LENGTH < grains ? (int32_t)(noise >> 12) - (1 << 19) : 0;
        low += (int32_t)(tuning * band >> 16);
        band += (int32_t)(tuning * (input - low - (int32_t)(damping * band >> 16)) >> 16);
        raw[at] = band;
    }
}

/* Scales so that the largest of the samples is `peak`. */
static void normalise(int32_t *raw, int32_t length, int32_t peak) {
    int32_t largest = 1;
    for (int32_t i = 0; i < length; i++) {
        largest = int_max(largest, int_abs(raw[i]));
    }
    int64_t scale = ((int64_t)peak << 32) / largest;
    for (int32_t i = 0; i < length; i++) {
        raw[i] = (int32_t)(raw[i] * scale / (INT64_C(1) << 32));
    }
}

/* Rounds off the peaks with a cubic, then takes out the offset that this leaves. */
static void squash(int32_t *raw, int32_t drive) {
    normalise(raw, NOISE_LENGTH, INT16_MAX * drive / 100);
    int32_t sum = 0;
    for (int32_t i = 0; i < NOISE_LENGTH; i++) {
        int32_t x = int_clamp(raw[i], -INT16_MAX, INT16_MAX);
        raw[i] = 3 * x - ((x * x >> 15) * x >> 15);
        sum += raw[i] >> 1;
    }
    for (int32_t i = 0; i < NOISE_LENGTH; i++) {
        raw[i] -= sum / (NOISE_LENGTH / 2);
    }
}

void wavetable_make(const WavetableRecipe *recipe, int16_t *samples) {
    int32_t raw[NOISE_LENGTH];
    int32_t length = recipe->width ? NOISE_LENGTH : TONE_LENGTH;
    if (recipe->width) {
        resonate(recipe, raw);
        squash(raw, recipe->drive);
    } else {
        add_partials(recipe, raw);
    }
    normalise(raw, length, 1 << WAVETABLE_SAMPLE_BITS);
    for (int32_t i = 0; i < length; i++) {
        samples[i] = (int16_t)raw[i];
    }
}
