/* All that a hosted app's next frames and sound depend on, for save states and rewind. The app has
 * no folder and only a controller for input. The frame's size is no part of it. */
#pragma once

#include "app/app.h"
#include "base/serializer.h"
#include "save/progress.h"

/* Writes or reads it, between ticks. After a read that failed, the app must not tick or draw until
 * another read succeeds. */
void app_serialize(App *app, Serializer *io);

/* Whether a hosted app offers this SettingGroup, or this setting. The front end sees to the rest.
 */
bool app_hosts_group(int32_t group);
bool app_hosts_setting(Setting setting);

/* A front end that keeps progress for the app may fill this in before the first tick. */
Progress *app_progress(App *app);
