#include "save/store.h"

#include "base/integer.h"
#include "os/system.h"
#include "save/run_writer.h"
#include "save/save_file.h"
#include "save/settings_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct Store {
    bool on_disk, copies;
    Path folder;
    Settings settings;
    Progress progress;
    SettingsFile settings_file;
    SaveFile progress_save;
    RunWriter writer;
    Warnings warnings;
    Worker saver, recorder; /* two, so that a run is never held up behind a slow save */
    int32_t last_number;
    Run run; /* being recorded; its number is 0 when none is */
};

static void load(Store *store, const Path *settings_folder) {
    settings_file_load(&store->settings_file, &store->settings, settings_folder, &store->warnings);
    save_file_load(&store->progress_save, &PROGRESS_FORMAT, &store->progress, &store->folder,
                   &store->warnings, WARNING_PROGRESS);
    store->writer.root = path_join(&store->folder, "runs");
    RunList list = store_list_runs(store);
    store->last_number = list.count > 0 ? list.runs[0].number : 0;
    run_list_free(&list);
    store->on_disk = store->writer.keeps_runs = true;
}

Store *store_open(StorePlace place, const char *folder) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        return NULL;
    }
    warnings_start(&store->warnings);
    store->writer.warnings = &store->warnings;
    settings_default(&store->settings);
    if (place == STORE_USER) {
        Path settings_folder;
        path_user_folders(&settings_folder, &store->folder);
        load(store, &settings_folder);
    } else if (place == STORE_FOLDER) {
        store->folder = path_format("%s", folder);
        load(store, &store->folder);
    }
    return store;
}

/* Does nothing unless a run is being written somewhere. */
static void post_for_run(Store *store, Job *job, const void *bytes, size_t size) {
    if (store->run.number > 0 && (store->on_disk || store->copies)) {
        worker_post(&store->recorder, job, &store->writer, bytes, size);
    }
}

void store_close(Store *store) {
    if (store) {
        post_for_run(store, run_writer_close, "", 0);
        worker_stop(&store->recorder);
        worker_stop(&store->saver);
        warnings_stop(&store->warnings);
        progress_free(&store->progress);
        free(store);
    }
}

Settings *store_settings(Store *store) {
    return &store->settings;
}

Progress *store_progress(Store *store) {
    return &store->progress;
}

void store_save_settings(Store *store) {
    if (store->on_disk) {
        settings_file_post(&store->settings_file, &store->settings, &store->saver);
    }
}

void store_save_progress(Store *store) {
    if (store->on_disk) {
        save_file_post(&store->progress_save, &store->saver);
    }
}

bool store_warning(Store *store, Error *warning) {
    return warnings_take(&store->warnings, warning) ||
           settings_file_warning(&store->settings_file, warning);
}

void store_flush(Store *store) {
    store_run_sync(store);
    worker_wait(&store->recorder);
    worker_wait(&store->saver);
}

void store_run_begin(Store *store, MatchSetup setup, int64_t now) {
    store->last_number = int_min(store->last_number + 1, RUN_NUMBER_MAX);
    store->run = (Run){.number = store->last_number, .setup = setup};
    time_t seconds = (time_t)now;
    const struct tm *utc = gmtime(&seconds);
    if (utc && utc->tm_year >= 0 && utc->tm_year < 8000) {
        store->run.date = (utc->tm_year + 1900) * 10000 + (utc->tm_mon + 1) * 100 + utc->tm_mday;
        store->run.clock = utc->tm_hour * 10000 + utc->tm_min * 100 + utc->tm_sec;
    }
    store->run.name = run_name(&store->run);
    post_for_run(store, run_writer_begin, &store->run, sizeof store->run);
}

void store_run_append(Store *store, const char *bytes, size_t size) {
    if (size > 0) {
        post_for_run(store, run_writer_append, bytes, size);
    }
}

void store_run_sync(Store *store) {
    post_for_run(store, run_writer_sync, "", 0);
}

void store_run_restart(Store *store) {
    post_for_run(store, run_writer_restart, "", 0);
}

Run store_run_end(Store *store, Result result, int32_t ticks, RunFolder folder) {
    RunMove move = {store->run, store->run};
    if (store->run.number > 0) {
        move.to.folder = folder;
        move.to.ended = true;
        move.to.result = result;
        move.to.ticks = ticks;
        move.to.name = run_name(&move.to);
        post_for_run(store, run_writer_close, "", 0);
        post_for_run(store, run_writer_move, &move, sizeof move);
        store->run = (Run){0};
    }
    return move.to;
}

bool store_copy_runs_to(Store *store, const char *path, Error *error) {
    if (strcmp(path, "-") == 0) {
        return error_set(error, "a run is recorded to a file, not to standard output");
    }
    Path copy = path_format("%s", path);
    FILE *stream = system_open(copy.text, "ab");
    if (!stream) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    fclose(stream);
    worker_wait(&store->recorder);
    store->writer.files[FILE_COPY].path = copy;
    store->copies = true;
    return true;
}

/* Among the kept runs are other people's, with numbers of their own. So one of those comes after
 * the game's newest only if it has the very next number. */
bool store_saved_match(Store *store, Run *run) {
    RunList list = store_list_runs(store);
    int32_t newest = 0;
    while (newest < list.count && list.runs[newest].folder == FOLDER_SAVED) {
        newest++;
    }
    *run = newest < list.count ? list.runs[newest] : (Run){0};
    bool followed = false;
    for (int32_t i = 0; i < newest; i++) {
        followed |= list.runs[i].number == run->number + 1;
    }
    run_list_free(&list);
    return run->number > 0 && run->folder == FOLDER_RECENT && !run->ended && !followed;
}

RunList store_list_runs(Store *store) {
    worker_wait(&store->recorder);
    return run_list(&store->writer.root, FOLDER_SAVED);
}

Path store_run_path(Store *store, RunFolder folder, const RunName *name) {
    worker_wait(&store->recorder);
    return run_path(&store->writer.root, folder, name);
}

void store_move_run(Store *store, const Run *run, RunFolder folder) {
    RunMove move = {*run, *run};
    move.to.folder = folder;
    if (folder != run->folder) {
        worker_post(&store->recorder, run_writer_move, &store->writer, &move, sizeof move);
    }
}

bool store_new_path(Store *store, const char *folder, const char *extension, Path *path) {
    int32_t number = 0;
    do {
        *path =
            path_join(&store->folder, path_format("%s/%04d.%s", folder, ++number, extension).text);
    } while (system_exists(path->text));
    Error ignored;
    return path_make_folders(path, &ignored);
}
