#include "save/settings_file.h"

#include "os/files.h"
#include "os/system.h"

#include <errno.h>
#include <string.h>

enum { DAMAGED_COPY_MAX = 1000, SECTOR_SIZE = 512 };

typedef enum { SETTINGS_WHOLE, SETTINGS_MISSING, SETTINGS_DAMAGED } SettingsState;

typedef struct {
    const Path *path;
    Text text; /* This is empty if the file cannot be read. */
    SettingsState state;
    Error cause; /* This says what the damage is. */
} SettingsCopy;

typedef struct {
    SettingsCopy main, backup;
} SettingsPair;

static SettingsCopy read_copy(const Path *path) {
    SettingsCopy copy = {path, .state = SETTINGS_DAMAGED};
    Lines lines;
    if (!file_read(&copy.text, path->text, SETTINGS_SIZE_MAX, &copy.cause)) {
        copy.state = errno == ENOENT || errno == ENOTDIR ? SETTINGS_MISSING : SETTINGS_DAMAGED;
    } else if (lines_open(&lines, copy.text, &copy.cause)) {
        error_set(&copy.cause, "%s: part of it is zeroed", path->text);
        copy.state = memchr(copy.text.bytes, 0, copy.text.size) ? SETTINGS_DAMAGED : SETTINGS_WHOLE;
    }
    return copy;
}

/* Settings may be edited, so they carry no checksum. A file that is only the beginning of its
 * backup was torn if it ends with a sector or within a word. A player deletes whole words. */
static bool is_torn_from(Text text, Text backup) {
    if (text.size >= backup.size || memcmp(text.bytes, backup.bytes, text.size) != 0) {
        return false;
    }
    return text.size % SECTOR_SIZE == 0 || (!strchr(" \t\r\n", text.bytes[text.size - 1]) &&
                                            !strchr(" \t\r\n", backup.bytes[text.size]));
}

static SettingsPair read_pair(const SettingsFile *file) {
    SettingsPair pair = {read_copy(&file->main), read_copy(&file->backup)};
    if (pair.main.state == SETTINGS_WHOLE && pair.backup.state == SETTINGS_WHOLE &&
        is_torn_from(pair.main.text, pair.backup.text)) {
        pair.main.state = SETTINGS_DAMAGED;
        error_set(&pair.main.cause, "%s: it is cut short", file->main.text);
    }
    return pair;
}

static void release_pair(SettingsPair *pair) {
    file_release(&pair->main.text);
    file_release(&pair->backup.text);
}

/* With no whole copy, this is the damaged main file, whose good lines still count. */
static const SettingsCopy *best_copy(const SettingsPair *pair) {
    return pair->main.state != SETTINGS_WHOLE && pair->backup.state == SETTINGS_WHOLE
               ? &pair->backup
               : &pair->main;
}

/* Leaves `settings` alone if there is nothing to read. Returns the version that was read, or 0. */
static int32_t load_pair(SettingsFile *file, Settings *settings, const Path *folder,
                         const char *stem) {
    file->main = path_join(folder, path_format("%s.ini", stem).text);
    file->backup = path_join(folder, path_format("%s.bak", stem).text);
    file->bad_lines.count = 0;
    SettingsPair pair = read_pair(file);
    const SettingsCopy *best = best_copy(&pair);
    SettingsReading reading;
    Error ignored;
    bool read = best->text.bytes && settings_read(&reading, best->text, &file->bad_lines, &ignored);
    if (read) {
        *settings = reading.settings;
    }
    if (pair.main.state == SETTINGS_DAMAGED) {
        warnings_add(file->warnings, WARNING_SETTINGS,
                     best == &pair.backup ? "Using the backup of your settings"
                                          : "Could not load all of your settings",
                     &pair.main.cause);
    } else if (pair.main.state == SETTINGS_MISSING && pair.backup.state == SETTINGS_DAMAGED) {
        warnings_add(file->warnings, WARNING_SETTINGS, "Could not load your settings",
                     &pair.backup.cause);
    }
    release_pair(&pair);
    return read ? reading.version : 0;
}

void settings_file_load(SettingsFile *file, Settings *settings, const Path *folder,
                        Warnings *warnings) {
    *file = (SettingsFile){.warnings = warnings};
    atomic_init(&file->failed, false);
    settings_default(settings);
    if (load_pair(file, settings, folder, "settings") > SETTINGS_VERSION) {
        /* The newer game keeps its files. This one starts a pair of its own from their values. */
        Error cause;
        error_set(&cause, "%s: it was written by a newer Faultwarden", file->main.text);
        warnings_add(warnings, WARNING_SETTINGS, "Using separate settings", &cause);
        load_pair(file, settings, folder, path_format("settings-v%d", SETTINGS_VERSION).text);
    }
    file->posted = file->saved = *settings;
}

bool settings_file_warning(SettingsFile *file, Error *warning) {
    if (file->bad_lines_taken == file->bad_lines.count) {
        return false;
    }
    *warning = file->bad_lines.list[file->bad_lines_taken++];
    return true;
}

static bool set_aside(const Path *path, Error *error) {
    for (int32_t number = 1; number <= DAMAGED_COPY_MAX; number++) {
        Path kept = path_format("%s.damaged-%d", path->text, (int)number);
        if (!system_exists(kept.text)) {
            if (system_replace(path->text, kept.text) || errno == ENOENT) {
                return true;
            }
            break;
        }
    }
    return error_set(error, "cannot move the damaged %s aside", path->text);
}

static bool write_copy(const SettingsCopy *copy, const Buffer *out, Error *error) {
    return (copy->state != SETTINGS_DAMAGED || set_aside(copy->path, error)) &&
           file_write(copy->path->text, out->bytes, out->size, error);
}

static void write_changes(void *user, const void *bytes, size_t size) {
    (void)size;
    SettingsFile *file = user;
    const Settings *settings = bytes;
    SettingsPair pair = read_pair(file);
    const SettingsCopy *best = best_copy(&pair);
    Buffer out = best->state == SETTINGS_WHOLE && best->text.size > 0
                     ? settings_edit(best->text, &file->saved, settings)
                     : settings_write(settings);
    /* The whole copy is the second to be written, so that there always is one. */
    bool main_first = pair.main.state != SETTINGS_WHOLE;
    Error error;
    if ((!out.failed || error_no_memory(&error)) && path_make_folders(&file->main, &error) &&
        write_copy(main_first ? &pair.main : &pair.backup, &out, &error) &&
        write_copy(main_first ? &pair.backup : &pair.main, &out, &error)) {
        file->saved = *settings;
    } else {
        warnings_unsaved(file->warnings, &error);
        atomic_store(&file->failed, true);
    }
    buffer_free(&out);
    release_pair(&pair);
}

void settings_file_post(SettingsFile *file, const Settings *settings, Worker *worker) {
    if (atomic_exchange(&file->failed, false) ||
        memcmp(&file->posted, settings, sizeof *settings) != 0 || !system_exists(file->main.text)) {
        file->posted = *settings;
        worker_post(worker, write_changes, file, settings, sizeof *settings);
    }
}
