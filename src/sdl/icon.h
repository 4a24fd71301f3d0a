/* The window's icon shows the Heartstone over an island, with a chunk falling away. */
#pragma once

#include <SDL.h>

void icon_set(SDL_Window *window);
