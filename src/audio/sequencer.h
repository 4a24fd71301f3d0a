/* The sequencer plays a score on the synthesiser's music bus. */
#pragma once

#include "audio/score.h"
#include "audio/synth.h"

typedef struct {
    int32_t symbol; /* This symbol of the phrase plays next. */
    int32_t row;    /* That symbol starts at this row of the part. */
} TrackPlace;

/* A tune can follow the danger: it thins out when calm, and quickens over a drum when tense. */
typedef enum { MOOD_AS_WRITTEN, MOOD_CALM, MOOD_TENSE, MOOD_DIRE, MOOD_COUNT } Mood;

/* A Sequencer is a position in a score. All zero is the beginning. */
typedef struct {
    int32_t part, row;
    int32_t wait; /* The row starts after this many steps. */
    TrackPlace tracks[PART_TRACK_MAX];
    Mood mood, next_mood; /* The caller sets the next mood, which begins at a bar line. */
} Sequencer;

/* Starts the notes that are due. Call it before each synth_step. */
void sequencer_step(Sequencer *sequencer, const Score *score, const Bank *bank, Synth *synth);
