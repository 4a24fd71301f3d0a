#include "save/save_file.h"

#include "os/files.h"
#include "os/system.h"

#include <errno.h>
#include <string.h>
#include <xxhash.h>

enum { DAMAGED_COPY_MAX = 1000 };

/* Leaves the file in `text`, which is empty when it cannot be read. */
static void read_copy(SaveFile *save, Copy *copy, Text *text, Error *error) {
    static const CopyState STATES[] = {
        [READ_VALID] = COPY_VALID, [READ_DAMAGED] = COPY_DAMAGED, [READ_NEWER] = COPY_NEWER};
    if (file_read(text, copy->path.text, FORMAT_SIZE_MAX, error)) {
        copy->state = STATES[format_read(save->format, save->data, *text, error)];
    } else {
        copy->state = errno == ENOENT || errno == ENOTDIR ? COPY_MISSING : COPY_DAMAGED;
    }
}

/* Settings may be edited, so they carry no checksum. A file that is only the beginning of its
 * backup, by more than a last line ending, was cut short. */
static bool is_cut_from(Text text, Text backup) {
    return text.size + 1 < backup.size && memcmp(text.bytes, backup.bytes, text.size) == 0;
}

/* Returns false, with the cause, when something was amiss. */
static bool read_copies(SaveFile *save, const Path *stem, Error *error) {
    save->main.path = stem->text[0] ? path_format("%s.ini", stem->text) : *stem;
    save->backup.path = stem->text[0] ? path_format("%s.bak", stem->text) : *stem;
    Text main;
    Text backup;
    Error backup_error;
    read_copy(save, &save->backup, &backup, &backup_error);
    read_copy(save, &save->main, &main, error);
    bool backed_up = save->backup.state == COPY_VALID;
    if (save->main.state == COPY_VALID && backed_up && is_cut_from(main, backup)) {
        save->main.state = COPY_DAMAGED;
        error_set(error, "%s: it is cut short", main.name);
    }
    if (save->main.state != COPY_VALID && backed_up) {
        format_read(save->format, save->data, backup, &backup_error);
    }
    file_release(&main);
    file_release(&backup);
    if (save->main.state >= COPY_DAMAGED) {
        return false;
    }
    *error = backup_error;
    return save->backup.state != COPY_NEWER &&
           (save->main.state == COPY_VALID || save->backup.state != COPY_DAMAGED);
}

static bool has_newer(const SaveFile *save) {
    return save->main.state == COPY_NEWER || save->backup.state == COPY_NEWER;
}

static uint64_t hash_of(const Buffer *out) {
    return XXH64(out->bytes, out->size, 0);
}

void save_file_load(SaveFile *save, const Format *format, void *data, const Path *folder,
                    Warnings *warnings, Warning kind) {
    *save = (SaveFile){.format = format, .data = data, .warnings = warnings};
    format->reset(data);
    Path stem = path_join(folder, format->name);
    Error cause = {{0}};
    if (!read_copies(save, &stem, &cause)) {
        Error outcome;
        if (has_newer(save)) {
            /* The newer game keeps its files; this one gets a pair of its own beside them. */
            stem = path_format("%s-v%d", stem.text, format->version);
            read_copies(save, &stem, &outcome);
            error_set(&outcome, "Using separate %s", format->name);
        } else if (save->backup.state == COPY_VALID) {
            error_set(&outcome, "Using the backup of your %s", format->name);
        } else {
            error_set(&outcome, "Could not load your %s", format->name);
        }
        warnings_add(warnings, kind, outcome.message, &cause);
    }
    Buffer out = format_write(format, data);
    save->saved_hash = hash_of(&out);
    buffer_free(&out);
    atomic_init(&save->failed, false);
}

static bool set_aside(const Path *path, Error *error) {
    for (int32_t number = 1; number <= DAMAGED_COPY_MAX; number++) {
        Path kept = path_format("%s.damaged-%d", path->text, number);
        if (!system_exists(kept.text)) {
            if (system_replace(path->text, kept.text) || errno == ENOENT) {
                return true;
            }
            break;
        }
    }
    return error_set(error, "cannot move the damaged %s aside", path->text);
}

static bool write_copy(Copy *copy, const void *bytes, size_t size, Error *error) {
    if (copy->state == COPY_DAMAGED) {
        if (!set_aside(&copy->path, error)) {
            return false;
        }
        copy->state = COPY_MISSING;
    }
    if (!file_write(copy->path.text, bytes, size, error)) {
        return false;
    }
    copy->state = COPY_VALID;
    return true;
}

/* A valid copy is always the second to be written. */
static void write_copies(void *user, const void *bytes, size_t size) {
    SaveFile *save = user;
    Copy *first = save->main.state == COPY_VALID ? &save->backup : &save->main;
    Copy *second = first == &save->main ? &save->backup : &save->main;
    Error error;
    if (!has_newer(save) &&
        !(path_make_folders(&first->path, &error) && write_copy(first, bytes, size, &error) &&
          write_copy(second, bytes, size, &error))) {
        warnings_unsaved(save->warnings, &error);
        atomic_store(&save->failed, true);
    }
}

void save_file_post(SaveFile *save, Worker *worker) {
    Buffer out = format_write(save->format, save->data);
    uint64_t hash = hash_of(&out);
    bool due = hash != save->saved_hash || atomic_load(&save->failed) ||
               !system_exists(save->main.path.text);
    if (due && !out.failed) {
        save->saved_hash = hash;
        atomic_store(&save->failed, false);
        worker_post(worker, write_copies, save, out.bytes, out.size);
    }
    buffer_free(&out);
}
