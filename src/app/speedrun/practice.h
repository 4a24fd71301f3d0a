/* The tools of practice. Each use is noted in the replay. A tool that goes back also cuts the
 * recording, so the replay always holds the one path that led to the present tick. */
#pragma once

#include "app/notices.h"
#include "app/session.h"
#include "app/speedrun/playback_speed.h"
#include "audio/audio.h"
#include "input/input.h"

enum { SAVE_STATE_COUNT = 3 };

typedef struct {
    Replay replay; /* An empty slot's replay has no ticks. */
    int32_t time;
    int32_t splits[SPLIT_MAX];
} SaveState;

/* Start from all zero, except for the three pointers. */
typedef struct {
    Session *session;
    Audio *audio;
    Notices *notices;
    bool wanted; /* The next match is to be practice. */
    PlaybackSpeed speed;
    uint8_t pending; /* These buttons were pressed since the last tick that ran. */
    Replay undone;   /* This keeps the run from before a rewind, until play takes another path. */
    int32_t slot;
    SaveState states[SAVE_STATE_COUNT];
} Practice;

/* Call this when the session's match comes on show. It drops the save states of other courses. */
void practice_begin(Practice *practice);
void practice_close(Practice *practice);

void practice_freeze(Practice *practice, bool frozen);
void practice_shift_speed(Practice *practice, int32_t steps);
void practice_go_back(Practice *practice, int32_t ticks);
/* Repeats the commands that a rewind undid, and after them runs with no input. */
void practice_go_forward(Practice *practice, int32_t ticks);
void practice_save(Practice *practice);
void practice_load(Practice *practice);

/* Acts on the keys for speed, states and going back. It returns true if the match jumped. */
bool practice_take_keys(Practice *practice, const InputTick *input);

/* Acts on all the keys, of which `step` advances a frozen match. It returns true if the match is to
 * run a tick, and then adds to *command the presses made since the last tick. */
bool practice_tick(Practice *practice, const InputTick *input, Action step, Command *command);
