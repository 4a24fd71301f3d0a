/* Settings, unlocks and best scores in the front end's save folder. The app's own copies go back
 * and forth with save states; what is kept here of progress only ever grows. */
#pragma once

#include "app/hosted/snapshot.h"
#include "app/store/store.h"

/* In a folder of its own within `folder`; with NULL, in memory. NULL when memory is short. */
Store *keep_open(const char *folder);

/* Gives a new app what was kept. */
void keep_restore(Store *store, App *app);

/* Saves what the app has changed or earned. Call it after every tick. */
void keep_update(Store *store, App *app);
