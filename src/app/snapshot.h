/* The app's part of a libretro state. The app has no folder, and its only device is a controller.
 * The size of the frame is not part of the state. */
#pragma once

#include "app/screen_stack.h"
#include "app/snapshot_rules.h"

/* A state holds this many records of progress, so a hosted app must keep no more. */
enum { SNAPSHOT_RECORD_MAX = 200 };

/* This saves work from one state to the next. Start from all zero. */
typedef struct {
    RulesText menus, session, showcase;
} SnapshotCache;

/* Writes or reads the screens and all that they share. */
void snapshot_serialize(ScreenStack *screens, SnapshotCache *cache, Serializer *io);
