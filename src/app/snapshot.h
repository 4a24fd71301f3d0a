/* The app's part of a libretro state. The app has no folder, and its only device is a controller.
 * The size of the frame is not part of the state. */
#pragma once

#include "app/screen_stack.h"

/* Writes or reads the screens and all that they share. */
void snapshot_serialize(ScreenStack *screens, Serializer *io);
