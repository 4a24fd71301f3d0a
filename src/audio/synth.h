/* The synthesiser shares a fixed number of voices among the sounds, and mixes them. It cannot clip:
 * a limiter keeps the sum of all gains below full scale, so a loud sound ducks the others. */
#pragma once

#include "audio/voice.h"

/* Each bus has its own volume. Music has its own voices, and the other two buses share theirs. */
typedef enum { BUS_MUSIC, BUS_MATCH, BUS_MENU, BUS_COUNT } Bus;

enum {
    MUSIC_VOICES = 6,
    EFFECT_VOICES = 7,
    VOICE_COUNT = MUSIC_VOICES + EFFECT_VOICES,
    CUE_MAX = 48,
    STEP_SAMPLES = AUDIO_TICK_SAMPLES / STEPS_PER_TICK,
};

/* A cue is a layer that waits for its start time, or for a free voice. */
typedef struct {
    Note note;
    Bus bus;
    int32_t layer;
    int32_t wait; /* steps */
    int32_t times;
} Cue;

typedef struct {
    int32_t volume; /* 0..GAIN_ONE */
    int32_t gain;   /* The gain glides to the volume, or to 0 during a pause. */
    bool paused;
} Fader;

/* A Synth has no pointers. All zero is silent, with every volume at 0. */
typedef struct {
    Voice voices[VOICE_COUNT];
    Bus buses[VOICE_COUNT];
    Fader faders[BUS_COUNT];
    int32_t duck; /* The limiter takes this share of GAIN_ONE off every voice. */
    uint32_t started;
    int32_t cue_count;
    Cue cues[CUE_MAX];
} Synth;

/* Plays a sound, or nothing for NAME_NONE. With no voice free, the weakest layers give way. */
void synth_play(Synth *synth, const Bank *bank, Bus bus, Note note);

/* Keeps a sustained sound playing while `on` is true, and releases it when `on` is false. */
void synth_hold(Synth *synth, const Bank *bank, Bus bus, Note note, bool on);

/* Quickly fades out every voice on `bus`, and drops the bus's cues. */
void synth_stop(Synth *synth, Bus bus);

/* Advances every voice by one step. */
void synth_step(Synth *synth, const Bank *bank);

/* Writes the current step's stereo samples, at AUDIO_RATE. */
void synth_mix(const Synth *synth, const Bank *bank, int16_t samples[STEP_SAMPLES]);
