/* Hears a match: turns its events, and the dangers that last, into sounds on the match bus. */
#pragma once

#include "audio/synth.h"

/* Plain data. Sounds are indices in the bank, or NAME_NONE. */
typedef struct {
    int32_t event_sounds[EVENT_KIND_COUNT][ENEMY_KIND_COUNT];
    int32_t groan, countdown, keeper_free, starving;
    Stamp heard;       /* the last tick */
    int32_t groan_pan; /* towards the chunk that last began to groan */
    Stamp next_count, next_pang;
} Listener;

void listener_start(Listener *listener, const Bank *bank);

/* `state` is NULL when there is no match, which ends the sounds that last. */
void listener_hear(Listener *listener, const MatchState *state, const Bank *bank, Synth *synth);

/* Forgets the ticks heard so far, as the next may be any. */
void listener_forget(Listener *listener);
