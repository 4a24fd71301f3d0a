/* Sound out. The device's own thread runs the synthesiser as it needs samples, so there is no queue
 * to run dry while a frame stalls, to drift against the ticks, or to lag after a suspend. */
#pragma once

#include "app/app.h"
#include "audio/audio.h"

#include <SDL.h>

/* All zero is silent, and safe to use. */
typedef struct {
    SDL_AudioDeviceID device;
    App *app;
    int16_t samples[AUDIO_TICK_SAMPLES];
    size_t left; /* bytes at the end of `samples` that the device has not had */
} Speaker;

bool speaker_open(Speaker *speaker, App *app, Error *error);
void speaker_close(Speaker *speaker);

/* Hold this round every app_tick, which tells the synthesiser what happened. */
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);
