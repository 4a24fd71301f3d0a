/* These functions build paths and find the game's folders. An empty path means "nowhere": it cannot
 * be opened, and joining a name to it gives an empty path. */
#pragma once

#include "base/error.h"

typedef struct {
    char text[1024];
} Path;

/* Both return an empty path if the result is too long. */
Path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
Path path_join(const Path *folder, const char *name);

/* Both make every missing folder on the way to the file at `path`. The first is for saves, and only
 * this user can open its folders. The second is for results, and follows the umask. */
bool path_make_folders(const Path *path, Error *error);
bool path_make_public_folders(const Path *path, Error *error);

/* Both are $FAULTWARDEN_HOME if that is set, or else the XDG folders (on Windows, %APPDATA%). */
void path_user_folders(Path *settings, Path *data);
