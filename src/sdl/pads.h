/* Game controllers and plain joysticks, plugged in at any time. All of them play the one player. */
#pragma once

#include "app/app.h"

#include <SDL.h>

enum { PAD_MAX = 8 };

typedef struct {
    SDL_Joystick *joystick;         /* NULL for a free slot */
    SDL_GameController *controller; /* NULL when SDL has no mapping for it */
    bool triggers[2];
} Pad;

/* Start from all zero. */
typedef struct {
    Pad pads[PAD_MAX];
    Pad *active; /* the one last pressed or pushed; NULL after a key or a click */
} Pads;

void pads_event(Pads *pads, const SDL_Event *event, App *app);

/* `strength` is 0..255. */
void pads_rumble(Pads *pads, int32_t strength, int32_t ticks);

void pads_close(Pads *pads);
