#include "os/scratch_folder.h"

#include "os/system.h"

#include <errno.h>
#include <string.h>

bool scratch_folder_make(Path *folder, Error *error) {
    return system_make_temporary_folder(folder->text, sizeof folder->text) ||
           error_set(error, "cannot make the temporary folder %s: %s", folder->text,
                     strerror(errno));
}

/* A link is removed as a file, and so is never followed. */
static void remove_entry(void *folder, const char *name) {
    Path path = path_join(folder, name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !system_remove(path.text)) {
        scratch_folder_remove(&path);
    }
}

bool scratch_folder_remove(const Path *folder) {
    system_list_folder(folder->text, remove_entry, (void *)folder);
    return system_remove_folder(folder->text);
}
