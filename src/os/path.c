#include "os/path.h"

#include "os/system.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

Path path_format(const char *format, ...) {
    Path path;
    va_list values;
    va_start(values, format);
    if ((size_t)vsnprintf(path.text, sizeof path.text, format, values) >= sizeof path.text) {
        path.text[0] = 0;
    }
    va_end(values);
    return path;
}

Path path_join(const Path *folder, const char *name) {
    return folder->text[0] ? path_format("%s/%s", folder->text, name) : *folder;
}

static Path parent_of(const Path *path) {
    int length = (int)system_folder_length(path->text);
    return path_format("%.*s", length > 0 ? length - 1 : 0, path->text);
}

static bool make_folders(const Path *path, bool (*make)(const char *path), Error *error) {
    if (!path->text[0]) {
        return error_set(error, "there is no folder for it: set HOME or FAULTWARDEN_HOME");
    }
    Path folder = parent_of(path);
    if (!folder.text[0] || make(folder.text)) {
        return true;
    }
    if (errno == ENOENT) {
        if (!make_folders(&folder, make, error)) {
            return false;
        }
        if (make(folder.text)) {
            return true;
        }
    }
    return error_set(error, "cannot make %s: %s", folder.text, strerror(errno));
}

bool path_make_folders(const Path *path, Error *error) {
    return make_folders(path, system_make_folder, error);
}

bool path_make_public_folders(const Path *path, Error *error) {
    return make_folders(path, system_make_public_folder, error);
}

static Path variable(const char *name) {
    Path path;
    if (!system_variable(name, path.text, sizeof path.text)) {
        path.text[0] = 0;
    }
    return path;
}

static Path user_folder(const char *xdg_variable, const char *under_home) {
#ifdef _WIN32
    (void)xdg_variable;
    (void)under_home;
    Path base = variable("APPDATA");
#else
    Path base = variable(xdg_variable);
    if (base.text[0] != '/') { /* the XDG specification has relative paths ignored */
        Path home = variable("HOME");
        base = path_join(&home, under_home);
    }
#endif
    return path_join(&base, "faultwarden");
}

void path_user_folders(Path *settings, Path *data) {
    *settings = *data = variable("FAULTWARDEN_HOME");
    if (!data->text[0]) {
        *settings = user_folder("XDG_CONFIG_HOME", ".config");
        *data = user_folder("XDG_DATA_HOME", ".local/share");
    }
}
