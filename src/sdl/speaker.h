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

/* With no device, it warns and stays silent. */
void speaker_open(Speaker *speaker, App *app);
void speaker_close(Speaker *speaker);

/* Moves to another device when this one is unplugged. */
void speaker_event(Speaker *speaker, const SDL_Event *event);

/* Hold this round every app_tick, which tells the synthesiser what happened. */
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);
