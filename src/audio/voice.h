/* A voice plays one layer of a sound. Its pitch and level change once a step. Within a step the
 * level changes linearly, so it never jumps. No sample depends on an earlier one, so time can pass
 * without mixing. */
#pragma once

#include "audio/audio.h"
#include "audio/bank.h"

enum {
    VOICE_RATE = AUDIO_RATE / 2, /* Half the rate halves the work; stone has little treble. */
    STEPS_PER_TICK = 4,
    STEP_RATE = 60 * STEPS_PER_TICK,
    STEP_FRAMES = VOICE_RATE / STEP_RATE,
    GAIN_BITS = 15,
    GAIN_ONE = 1 << GAIN_BITS,
    MIX_BITS = 15, /* A mix has this many fraction bits below a sample's 16. */
    NOTE_ENDLESS = INT32_MAX,
};
_Static_assert(VOICE_RATE % STEP_RATE == 0, "a step must be a whole number of frames");

/* A voice has one of five stereo positions. Mixing each in mono costs a third less than a pan. */
typedef enum {
    PLACE_FAR_LEFT,
    PLACE_LEFT,
    PLACE_CENTRE,
    PLACE_RIGHT,
    PLACE_FAR_RIGHT,
    PLACE_COUNT
} Place;

/* A note says which sound to play, and how. */
typedef struct {
    int32_t sound;
    int32_t amount;    /* This counts seams, plates or enemies: see Layer.grow. */
    int32_t pan;       /* percent; -100 is left */
    int32_t semitones; /* These are added to the written pitch. */
    int32_t softness;  /* This percentage is taken off the written level. */
    int32_t steps;     /* A sustained layer lasts this long; it may be NOTE_ENDLESS. */
} Note;

/* A ramp falls linearly from GAIN_ONE to zero. It has 8 more bits, for slow slopes. */
typedef struct {
    int32_t left, slope;
} Ramp;

enum { RAMP_BITS = 8, RAMP_FULL = GAIN_ONE << RAMP_BITS };

typedef struct {
    bool playing;
    int32_t sound, layer;
    int32_t claim; /* priority times level */
    Place place;
    int32_t level; /* 0..GAIN_ONE, before the envelope */
    Ramp attack, fade, release, glide;
    int32_t hold, note; /* These count the steps until the fade and until the release. */
    int32_t sustain;    /* This and the next three are 0..GAIN_ONE. */
    int32_t vibrato, tremolo;
    int32_t envelope;
    Angle wobble, wobble_step;
    int32_t first_speed, last_speed;

    /* The remaining members describe the current step. */
    uint32_t phase, speed; /* A loop of the table is 2^32; each frame adds `speed`. */
    int32_t from, to;      /* These are the gains at the step's start and end. */
} Voice;

static inline int32_t steps_of_ms(int32_t ms) {
    return (ms * STEP_RATE + 500) / 1000;
}

static inline int32_t gain_scale(int32_t value, int32_t gain) {
    return value * gain >> GAIN_BITS;
}

/* Returns the claim that a voice will have when it starts this layer. */
int32_t voice_first_claim(const Bank *bank, int32_t layer, const Note *note);

/* Starts a layer. `noise` chooses the small differences from one playing to the next. */
void voice_start(Voice *voice, const Bank *bank, int32_t layer, const Note *note, uint32_t noise);

/* Returns the voice's claim: the lowest is replaced first. A voice that has ended has 0. */
static inline int32_t voice_claim(const Voice *voice) {
    return voice->claim * voice->envelope;
}

/* Fades the voice out within `steps`. */
void voice_stop(Voice *voice, int32_t steps);

/* Begins the next step, and sets `to` for full volume. A voice that has ended stops playing. */
void voice_step(Voice *voice);

/* Adds the current step, and the first frame of the next step, to `mix`. */
void voice_mix(const Voice *voice, const Bank *bank, int32_t mix[STEP_FRAMES + 1]);
