/* Paths, and where the game's files live. An empty path stands for "nowhere": it cannot be opened,
 * and joining to it gives another. */
#pragma once

#include "base/error.h"

typedef struct {
    char text[1024];
} Path;

/* Empty when it is too long. */
Path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
Path path_join(const Path *folder, const char *name);

/* Makes every missing folder on the way to the file at `path`. */
bool path_make_folders(const Path *path, Error *error);

/* $FAULTWARDEN_HOME for both, or else the XDG folders (on Windows, %APPDATA%). */
void path_user_folders(Path *settings, Path *data);
