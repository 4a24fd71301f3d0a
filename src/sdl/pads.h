/* Controllers and plain joysticks may be plugged in at any time. All control the same player. */
#pragma once

#include "app/app.h"

#include <SDL.h>

enum { PAD_MAX = 8 };

typedef struct {
    SDL_Joystick *joystick;         /* This is NULL in a free slot. */
    SDL_GameController *controller; /* This is NULL if SDL has no mapping. */
    bool triggers[2];
} Pad;

/* Start from a zeroed Pads. */
typedef struct {
    Pad pads[PAD_MAX];
    Pad *active; /* This pad was used last. It is NULL after a key or a click. */
} Pads;

void pads_event(Pads *pads, const SDL_Event *event, App *app);

/* `strength` is 0..255. */
void pads_rumble(Pads *pads, int32_t strength, int32_t ticks);

void pads_close(Pads *pads);
