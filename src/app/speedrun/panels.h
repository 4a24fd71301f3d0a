/* The panels that speedrunners and testers have over a match. They stand low at the sides, where
 * the island's rock narrows and leaves sky. */
#pragma once

#include "app/shared.h"
#include "app/speedrun/control_bar.h"

/* Draws the panels that the settings ask for. A tool, such as "Replay", also gets its name and
 * `speed` in a corner, and its control bar. `tool` is NULL in an ordinary match. */
void panels_draw(const Shared *shared, const UiCanvas *ui, const char *tool,
                 const PlaybackSpeed *speed, ControlBar *bar);
