/* Plays a score on the synthesiser's music bus. */
#pragma once

#include "audio/score.h"
#include "audio/synth.h"

typedef struct {
    int32_t symbol; /* the next of its phrase */
    int32_t row;    /* of the part, at which that starts */
} TrackPlace;

/* A place in a score. All zero is its beginning. */
typedef struct {
    int32_t part, row;
    int32_t wait; /* steps until that row */
    TrackPlace tracks[PART_TRACK_MAX];
} Sequencer;

/* Call it before each synth_step. */
void sequencer_step(Sequencer *sequencer, const Score *score, const Bank *bank, Synth *synth);
