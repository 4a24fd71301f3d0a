/* One layer of a sound, playing. Its pitch and level move on once a step; within a step the level
 * runs in a straight line, so it never jumps. No sample depends on an earlier one, which is what
 * lets time pass without mixing. */
#pragma once

#include "audio/audio.h"
#include "audio/bank.h"

enum {
    VOICE_RATE = AUDIO_RATE / 2, /* frames a second: half the work, and stone has little treble */
    STEPS_PER_TICK = 4,
    STEP_RATE = 60 * STEPS_PER_TICK,
    STEP_FRAMES = VOICE_RATE / STEP_RATE,
    GAIN_BITS = 15,
    GAIN_ONE = 1 << GAIN_BITS,
    MIX_BITS = 15, /* below the 16 of a sample, in a mix */
    NOTE_ENDLESS = INT32_MAX,
};
_Static_assert(VOICE_RATE % STEP_RATE == 0, "a step must be a whole number of frames");

/* Where a voice stands. Mixing each place in mono costs a third less than a free pan. */
typedef enum {
    PLACE_FAR_LEFT,
    PLACE_LEFT,
    PLACE_CENTRE,
    PLACE_RIGHT,
    PLACE_FAR_RIGHT,
    PLACE_COUNT
} Place;

/* How to play a sound. */
typedef struct {
    int32_t sound;
    int32_t amount;    /* seams, plates or enemies: see Layer.grow */
    int32_t pan;       /* percent; -100 is left */
    int32_t semitones; /* above the written pitch */
    int32_t softness;  /* percent off the written level */
    int32_t steps;     /* until a sustained layer is released, or NOTE_ENDLESS */
} Note;

/* A share of GAIN_ONE that runs down to nothing, with 8 more bits for slow slopes. */
typedef struct {
    int32_t left, slope;
} Ramp;

enum { RAMP_BITS = 8, RAMP_FULL = GAIN_ONE << RAMP_BITS };

typedef struct {
    bool playing;
    int32_t sound, layer;
    int32_t claim; /* priority times level */
    Place place;
    int32_t level; /* of GAIN_ONE, before the envelope */
    Ramp attack, fade, release, glide;
    int32_t hold, note; /* steps left before the fade, and before the release */
    int32_t sustain;    /* of GAIN_ONE, as are the next three */
    int32_t vibrato, tremolo;
    int32_t envelope;
    Angle wobble, wobble_step;
    int32_t first_speed, last_speed;

    /* The present step. */
    uint32_t phase, speed; /* 2^32 to a loop of the wave; a frame */
    int32_t from, to;      /* gains at its ends; whoever steps the voice sets `to` */
} Voice;

static inline int32_t steps_of_ms(int32_t ms) {
    return (ms * STEP_RATE + 500) / 1000;
}

static inline int32_t gain_scale(int32_t value, int32_t gain) {
    return value * gain >> GAIN_BITS;
}

/* What voice_claim will be once this layer has started. */
int32_t voice_first_claim(const Bank *bank, int32_t layer, const Note *note);

/* `noise` picks the small differences between one playing and the next. */
void voice_start(Voice *voice, const Bank *bank, int32_t layer, const Note *note, uint32_t noise);

/* How much it would be missed: 0 once it has ended. */
static inline int32_t voice_claim(const Voice *voice) {
    return voice->claim * voice->envelope;
}

/* Fades it out within `steps`. */
void voice_stop(Voice *voice, int32_t steps);

/* Begins the next step, and sets `to` for full volume. A voice that has ended stops playing. */
void voice_step(Voice *voice);

/* Adds the step, and the first frame of the next. */
void voice_mix(const Voice *voice, const Bank *bank, int32_t mix[STEP_FRAMES + 1]);
