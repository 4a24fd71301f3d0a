/* The screen for watching a replay. */
#pragma once

#include "app/speedrun/panels.h"

/* Returns the screen's control bar, which is not yet laid out. */
ControlBar watch_bar(const Shared *shared);
