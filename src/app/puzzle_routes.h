/* The ways into and out of a puzzle. */
#pragma once

#include "app/screen.h"
#include "puzzle/built_in.h"

/* Opens the puzzle menu over the title, and gives up the puzzle that was being played. */
Route route_puzzle_menu(Shared *shared);

/* Starts a built-in puzzle, but first asks if that would give up a match that is no puzzle. */
Route route_choose_puzzle(Shared *shared, int32_t number);
