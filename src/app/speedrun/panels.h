/* The small panels that runners and testers have over a match. Each names its own overlay, and
 * stands on the row `bottom` of the pen's pixels. */
#pragma once

#include "app/app_state.h"

enum { PANEL_INPUTS_HEIGHT = 19 };

/* Under the meters: says that this is no ordinary match, and how time is running. */
void panel_draw_status(const App *app, const UiCanvas *ui, const char *name,
                       const PlaybackSpeed *tempo);

/* At the left: the last legs cleared, the one in hand, and the run's time in figures that tell
 * every tick. */
void panel_draw_splits(const App *app, const UiCanvas *ui, int32_t bottom);

/* At the right: the command of the last tick, which is what the replay holds. */
void panel_draw_inputs(const App *app, const UiCanvas *ui, int32_t bottom);

/* At the right: the frame's size, tick and checksum. */
void panel_draw_readout(const App *app, const UiCanvas *ui, int32_t bottom);
