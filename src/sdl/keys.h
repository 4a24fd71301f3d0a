/* This module turns SDL's keyboard, mouse and touch events into the app's events. */
#pragma once

#include "app/app.h"
#include "sdl/display.h"

void keys_event(const Display *display, const SDL_Event *event, App *app);

/* Tells the app what is printed on each key in the present layout. */
void keys_send_labels(App *app);
