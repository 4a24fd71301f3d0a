/* The waves and sounds of data/sound. Effects and instruments are the same thing: a few layers,
 * each one wave under an envelope. docs/sound.md gives the notation. */
#pragma once

#include "audio/names.h"
#include "audio/wavetable.h"

enum {
    BANK_WAVETABLE_MAX = 32,
    BANK_SAMPLE_MAX = (20 << WAVETABLE_TONE_BITS) + (6 << WAVETABLE_NOISE_BITS),
    BANK_SOUND_MAX = NAMES_MAX,
    BANK_LAYER_MAX = 256,
};
_Static_assert((int)BANK_WAVETABLE_MAX <= NAMES_MAX, "each wavetable needs a name");

typedef struct {
    int32_t start; /* in Bank.samples */
    int32_t bits;  /* it has 1 << bits samples */
    int32_t cycles;
} Wavetable;

/* Times are in milliseconds. */
typedef struct {
    int32_t table;
    int32_t hz, to, glide; /* the pitch eases from `hz` to `to` */
    int32_t level, pan;    /* percent; -100 is far left */
    int32_t delay, attack, hold, fade;
    int32_t sustain, release; /* it fades only to this percentage until the note ends */
    int32_t wobble;           /* times a second, for the next two */
    int32_t vibrato, tremolo; /* thousandths of the pitch; percent of the level */
    int32_t times, every;     /* repeats */
    int32_t climb;            /* semitones up at each repeat */
    int32_t from;             /* silent for a smaller amount */
    int32_t grow;             /* percent of level and length that depends on the amount */
    int32_t shift;            /* semitones up at the full amount */
} Layer;

typedef struct {
    int32_t first_layer, layer_count;
    int32_t priority; /* times a layer's level: its claim to a voice */
    int32_t full;     /* the amount at which it stops growing */
    int32_t vary;     /* thousandths by which the pitch differs from one playing to the next */
} Sound;

/* Plain data; starts all zero. */
typedef struct {
    Names wavetable_names, sound_names;
    Wavetable tables[BANK_WAVETABLE_MAX];
    Sound sounds[BANK_SOUND_MAX];
    int32_t layer_count, sample_count;
    Layer layers[BANK_LAYER_MAX];
    int16_t samples[BANK_SAMPLE_MAX];
} Bank;

/* Adds the waves and sounds of one file. A wave comes before the sounds that use it. */
bool bank_read(Bank *bank, Text text, Error *error);

bool bank_read_built_in(Bank *bank, Error *error);
