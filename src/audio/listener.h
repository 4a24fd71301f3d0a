/* The listener turns a match's events, and its lasting dangers, into sounds on the match bus. */
#pragma once

#include "audio/synth.h"

/* Each sound is an index in the bank, or NAME_NONE. */
typedef struct {
    int32_t event_sounds[EVENT_KIND_COUNT][ENEMY_KIND_COUNT];
    int32_t groan, countdown, enemy_free, starving, charge, catch_crowd;
    Stamp heard;       /* This tick was heard last. */
    int32_t groan_pan; /* This points to the chunk that last began to groan. */
    Stamp next_count, next_pang;
} Listener;

void listener_start(Listener *listener, const Bank *bank);

/* `state` is NULL when there is no match, which ends the sounds that last. */
void listener_hear(Listener *listener, const MatchState *state, const Bank *bank, Synth *synth);

/* Forgets the ticks heard so far, because a seek may go to any tick. */
void listener_forget(Listener *listener);
