/* A bank holds the wavetables and sounds of data/sound. An effect or an instrument is a few layers,
 * and each layer is one wavetable under an envelope. docs/sound.md gives the notation. */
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
    int32_t start; /* an index into Bank.samples */
    int32_t bits;  /* The table has 1 << bits samples. */
    int32_t cycles;
} Wavetable;

/* A layer is one part of a sound. Its times are in milliseconds. */
typedef struct {
    int32_t table;
    int32_t hz, to, glide; /* The pitch eases from `hz` to `to`. */
    int32_t level, pan;    /* percent; -100 is far left */
    int32_t delay, attack, hold, fade;
    int32_t sustain, release; /* The level fades to `sustain` percent until the note ends. */
    int32_t wobble;           /* Vibrato and tremolo swing this many times a second. */
    int32_t vibrato, tremolo; /* thousandths of the pitch; percent of the level */
    int32_t times, every;     /* The layer plays `times` times, `every` milliseconds apart. */
    int32_t climb;            /* Each repeat is this many semitones higher. */
    int32_t from;             /* The layer is silent when Note.amount is less than this. */
    int32_t grow;             /* This percentage of the level and length depends on the amount. */
    int32_t shift;            /* The full amount raises the pitch by this many semitones. */
} Layer;

typedef struct {
    int32_t first_layer, layer_count;
    int32_t priority; /* A layer's claim to a voice is this times its level. */
    int32_t full;     /* The sound stops growing at this Note.amount. */
    int32_t vary;     /* The pitch varies at random by up to this many thousandths. */
} Sound;

/* A Bank has no pointers, and must start as all zero. */
typedef struct {
    Names wavetable_names, sound_names;
    Wavetable tables[BANK_WAVETABLE_MAX];
    Sound sounds[BANK_SOUND_MAX];
    int32_t layer_count, sample_count;
    Layer layers[BANK_LAYER_MAX];
    int16_t samples[BANK_SAMPLE_MAX];
} Bank;

/* Adds one file's wavetables and sounds. A wavetable must come before the sounds that use it. */
bool bank_read(Bank *bank, Text text, Error *error);

bool bank_read_built_in(Bank *bank, Error *error);
