#include "save/store.h"

#include "base/integer.h"
#include "os/system.h"
#include "save/pruning.h"
#include "save/recovery.h"
#include "save/replay_file.h"
#include "save/run_writer.h"
#include "save/saved_match.h"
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
    RunWriter writer;
    Warnings warnings;
    Worker saver, recorder; /* The recorder saves progress too, after the runs that earned it. */
    bool run_open;
    Run run; /* This is the open run, without its number. */
    int32_t runs_begun;
};

/* The worker must be idle. */
static void take_known_progress(Store *store) {
    progress_merge(&store->progress, &store->writer.progress.known);
}

static void load(Store *store, const Path *settings_folder) {
    settings_file_load(&store->settings_file, &store->settings, settings_folder, &store->warnings);
    progress_file_load(&store->writer.progress, &store->folder, &store->warnings);
    recover_runs(&store->writer);
    take_known_progress(store);
    for (int32_t i = 0; i < store->progress.record_count; i++) {
        store->progress.records[i].changed = false;
    }
    store->on_disk = store->writer.on_disk = true;
}

Store *store_open(StorePlace place, const char *folder) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        return NULL;
    }
    warnings_start(&store->warnings);
    store->writer.progress.warnings = &store->warnings;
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
    if (store->run_open && (store->on_disk || store->copies)) {
        worker_post(&store->recorder, job, &store->writer, bytes, size);
    }
}

void store_close(Store *store) {
    if (store) {
        post_for_run(store, run_writer_sync, "", 0);
        worker_stop(&store->recorder);
        run_writer_stop(&store->writer);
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

/* Only the records that changed are handed over, so that a long history costs no frame. */
void store_save_progress(Store *store) {
    if (!store->on_disk) {
        return;
    }
    Progress *progress = &store->progress;
    Progress added = {.islands_won = progress->islands_won,
                      .expeditions_won = progress->expeditions_won};
    memcpy(added.medals, progress->medals, sizeof added.medals);
    memcpy(added.puzzles, progress->puzzles, sizeof added.puzzles);
    for (int32_t i = 0; i < progress->record_count; i++) {
        Record *record = &progress->records[i];
        if (record->changed) {
            progress_merge(&added, &(Progress){.record_count = 1, .records = record});
            record->changed = false;
        }
    }
    worker_post(&store->recorder, run_writer_add, &store->writer, &added, sizeof added);
    atomic_fetch_add(&store->writer.saves, 1);
    worker_post(&store->recorder, run_writer_save, &store->writer, "", 0);
}

void store_refresh_progress(Store *store) {
    if (atomic_exchange(&store->writer.progress.learned, false)) {
        worker_wait(&store->recorder);
        take_known_progress(store);
    }
}

bool store_progress_unreadable(const Store *store) {
    return store->writer.progress.unreadable;
}

bool store_warning(Store *store, Error *warning) {
    return warnings_take(&store->warnings, warning) ||
           settings_file_warning(&store->settings_file, warning);
}

void store_flush(Store *store) {
    post_for_run(store, run_writer_sync, "", 0);
    worker_wait(&store->recorder);
    worker_wait(&store->saver);
}

/* If memory is short, the job gets no text, and so writes no file. */
static void post_with_text(Store *store, Job *job, Run run, const Recorder *recorder) {
    if (store->run_open && (store->on_disk || store->copies)) {
        RunHeader header = {run};
        Buffer out = {0};
        buffer_append(&out, &header, sizeof header);
        replay_print(recorder, &out);
        post_for_run(store, job, out.failed ? (const void *)&header : out.bytes,
                     out.failed ? sizeof header : out.size);
        buffer_free(&out);
    }
}

void store_run_begin(Store *store, const Recorder *recorder, int64_t now) {
    store->run = (Run){.setup = recorder_replay(recorder)->setup};
    store->run_open = true;
    store->runs_begun++;
    time_t seconds = (time_t)now;
    const struct tm *utc = gmtime(&seconds);
    if (utc && utc->tm_year >= 0 && utc->tm_year < 8000) {
        store->run.date = (utc->tm_year + 1900) * 10000 + (utc->tm_mon + 1) * 100 + utc->tm_mday;
        store->run.clock = utc->tm_hour * 10000 + utc->tm_min * 100 + utc->tm_sec;
    }
    post_with_text(store, run_writer_begin, store->run, recorder);
}

void store_run_append(Store *store, const char *bytes, size_t size) {
    if (size > 0) {
        post_for_run(store, run_writer_append, bytes, size);
    }
}

void store_run_restart(Store *store) {
    post_for_run(store, run_writer_restart, "", 0);
}

bool store_run_is_behind(const Store *store) {
    return atomic_load(&store->writer.behind);
}

void store_run_rewrite(Store *store, const Recorder *recorder) {
    post_with_text(store, run_writer_rewrite, store->run, recorder);
}

void store_run_earns(Store *store, bool decided) {
    post_for_run(store, run_writer_due, &decided, sizeof decided);
}

RunName store_run_name(Store *store, Result result, int32_t ticks) {
    if (!store->on_disk) {
        return (RunName){{0}};
    }
    if (atomic_load(&store->writer.begun) != store->runs_begun) {
        worker_wait(&store->recorder);
    }
    store->run.number = atomic_load(&store->writer.number);
    return run_ended(&store->run, result, ticks, FOLDER_BEST).name;
}

void store_run_end(Store *store, const Recorder *recorder, Result result, int32_t ticks,
                   RunFolder folder) {
    post_with_text(store, run_writer_close, run_ended(&store->run, result, ticks, folder),
                   recorder);
    store->run_open = false;
}

void store_run_suspend(Store *store, const Recorder *recorder) {
    post_with_text(store, run_writer_close, store->run, recorder);
    store->run_open = false;
}

Run store_last_run(Store *store) {
    worker_wait(&store->recorder);
    return store->writer.last;
}

bool store_owns_file(const char *path) {
    static const char *const STEMS[] = {"progress",    "settings",    "progress-v1",
                                        "progress-v2", "settings-v1", "settings-v2"};
    static const char *const EXTENSIONS[] = {"ini", "bak"};
    char *target = system_follow_links(path);
    const char *name = target ? target + system_folder_length(target) : "";
    Slice extension = slice_of(name);
    Slice stem = slice_part(&extension, '.');
    bool owned = (slice_find(stem, STEMS, COUNT_OF(STEMS)) >= 0 &&
                  slice_find(extension, EXTENSIONS, COUNT_OF(EXTENSIONS)) >= 0) ||
                 (run_named(name, FOLDER_RECENT).number > 0 && system_exists(path));
    free(target);
    return owned;
}

bool store_copy_runs_to(Store *store, const char *path, Error *error) {
    if (strcmp(path, "-") == 0) {
        return error_set(error, "a run is recorded to a file, not to standard output");
    }
    if (store_owns_file(path)) {
        return error_set(error, "%s is one of the game's own files", path);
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

bool store_saved_match(Store *store, Run *run) {
    worker_wait(&store->recorder);
    *run = (Run){0};
    return store->on_disk && saved_match_find(&store->folder, run);
}

/* Play goes on even where no claim can be made, as on a card that is full or locked. A run that was
 * given up and then kept, or filed as a best, stays beside the run that goes on from it. */
bool store_take_run(Store *store, const Run *run, Replay *replay, Error *error) {
    worker_wait(&store->recorder);
    if (recover_runs(&store->writer)) {
        take_known_progress(store);
    }
    HeldRun *next = &store->writer.open;
    FILE *lock = journal_lock(&store->folder);
    bool whole = false;
    bool busy = claim_take(&next->replaced_claim, &store->folder, run, error) == CLAIM_BUSY;
    bool loaded =
        !busy && replay_load_sound_part(replay, run_path(&store->folder, run).text, &whole, error);
    bool replaced = loaded && whole && !replay->edited;
    if (!busy && !replaced) {
        Error ignored;
        claim_release(&next->replaced_claim);
        if (run->folder == FOLDER_RECENT) {
            move_run(&store->folder, run, FOLDER_SAVED, &ignored);
        }
    }
    bool kept = run->ended && (run->folder == FOLDER_SAVED || run->folder == FOLDER_BEST);
    next->replaced = replaced && !kept ? *run : (Run){0};
    journal_unlock(lock);
    return loaded;
}

RunList store_list_runs(Store *store, RunFolder folder) {
    worker_wait(&store->recorder);
    return run_list(&store->folder, folder);
}

int32_t store_first_run(const Store *store) {
    return int_max(journal_first_run(&store->folder), 1);
}

Path store_run_path(Store *store, RunFolder folder, const RunName *name) {
    worker_wait(&store->recorder);
    return run_path(&store->folder, &(Run){*name, .folder = folder});
}

void store_move_run(Store *store, const Run *run, RunFolder folder) {
    RunMove move = {*run, folder};
    if (store->on_disk && folder != run->folder) {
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
