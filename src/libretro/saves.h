/* Settings, unlocks and best scores in the front end's save folder. The app's own copies go back
 * and forth with save states; what is kept here of progress only ever grows. */
#pragma once

#include "app/app.h"
#include "save/store.h"

/* In a folder of its own within `folder`; with NULL, in memory. NULL when memory is short. */
Store *libretro_saves_open(const char *folder);

/* Gives a new app what was kept. */
void libretro_saves_restore(Store *store, App *app);

/* Saves what the app has changed or earned. Call it after every tick. */
void libretro_saves_update(Store *store, App *app);
