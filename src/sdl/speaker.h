/* The speaker plays sound. The device's thread runs the synthesiser when it needs samples, so no
 * queue can run dry while a frame stalls, drift against the ticks, or lag after a suspend. */
#pragma once

#include "app/app.h"
#include "audio/audio.h"

#include <SDL.h>

/* A zeroed Speaker is silent, and safe to use. */
typedef struct {
    SDL_AudioDeviceID device;
    App *app;
    int16_t samples[AUDIO_TICK_SAMPLES];
    size_t left; /* The device has not yet had this many bytes at the end of `samples`. */
} Speaker;

/* If there is no device, the speaker warns the player and stays silent. */
void speaker_open(Speaker *speaker, App *app);
void speaker_close(Speaker *speaker);

/* Moves to another device when this one is unplugged. */
void speaker_event(Speaker *speaker, const SDL_Event *event);

/* Hold this lock during every app_tick, which tells the synthesiser what happened. */
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);
