/* Recorded sound, and measures of it that share no code with the synthesiser. Levels are shares of
 * full scale. */
#pragma once

#include "audio/audio.h"

enum { TAPE_TICKS = 600, LEFT = 0, RIGHT = 1 };

typedef struct {
    int32_t frames;
    int16_t samples[TAPE_TICKS * AUDIO_TICK_FRAMES][AUDIO_CHANNELS];
} Tape;

/* Room for `frames` more. */
int16_t *tape_extend(Tape *tape, int32_t frames);

double tape_peak(const Tape *tape);
double tape_offset(const Tape *tape);
double tape_energy(const Tape *tape, int32_t channel);

/* The sharpest corner in the waveform: its largest second difference. */
double tape_sharpest(const Tape *tape);

/* The RMS level of the loudest 50 ms, through a speaker that falls off below `hz`. */
double tape_loudest_above(const Tape *tape, double hz);

/* The amplitude at one frequency. */
double tape_level_at(const Tape *tape, double hz);

/* The frequency of a pure tone, from its upward zero crossings. */
double tape_pitch(const Tape *tape);
