/* Shares a fixed number of voices among the sounds asked for, and mixes them. It cannot clip: the
 * gains of all voices are held to a sum below full scale, so a great crash ducks the rest. */
#pragma once

#include "audio/voice.h"

/* Each has its own volume. The tune has its own voices; the other two share theirs. */
typedef enum { BUS_MUSIC, BUS_MATCH, BUS_MENU, BUS_COUNT } Bus;

enum {
    MUSIC_VOICES = 6,
    EFFECT_VOICES = 7,
    VOICE_COUNT = MUSIC_VOICES + EFFECT_VOICES,
    CUE_MAX = 48,
    STEP_SAMPLES = AUDIO_TICK_SAMPLES / STEPS_PER_TICK,
};

/* A layer that waits for its time, or for a voice. */
typedef struct {
    Note note;
    Bus bus;
    int32_t layer;
    int32_t wait; /* steps */
    int32_t times;
} Cue;

typedef struct {
    int32_t volume; /* of GAIN_ONE */
    int32_t gain;   /* glides to the volume, or to 0 in a pause */
    bool paused;
} Fader;

/* Plain data. All zero is silent, with every volume at 0. */
typedef struct {
    Voice voices[VOICE_COUNT];
    Bus buses[VOICE_COUNT];
    Fader faders[BUS_COUNT];
    int32_t duck; /* of GAIN_ONE: what the limiter takes off */
    uint32_t started;
    int32_t cue_count;
    Cue cues[CUE_MAX];
} Synth;

/* When voices run short, the layers with the least claim give way. NAME_NONE plays nothing. */
void synth_play(Synth *synth, const Bank *bank, Bus bus, Note note);

/* Keeps a sustained sound going for as long as it is called with `on`. */
void synth_hold(Synth *synth, const Bank *bank, Bus bus, Note note, bool on);

/* Quickly fades out all that plays on `bus`, and forgets all that waits. */
void synth_stop(Synth *synth, Bus bus);

/* Moves on to the next step. */
void synth_step(Synth *synth, const Bank *bank);

/* The present step at AUDIO_RATE. */
void synth_mix(const Synth *synth, const Bank *bank, int16_t samples[STEP_SAMPLES]);
