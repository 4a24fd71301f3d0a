/* All that the game keeps on disk: settings, progress, the saved match and recorded runs.
 *
 * Writing happens in order on a thread of its own, so a slow card never stalls a frame; calls
 * marked "waits" first let it catch up. No failure stops play: each becomes one warning. */
#pragma once

#include "save/runs.h"
#include "save/settings.h"

typedef enum {
    STORE_USER,   /* $FAULTWARDEN_HOME if set, or else the user's XDG folders */
    STORE_FOLDER, /* everything in one named folder */
    STORE_MEMORY, /* no disk and no thread: settings and progress last until store_close */
} StorePlace;

typedef struct Store Store;

/* Loads settings and progress. `folder` is for STORE_FOLDER. NULL only when memory is short. */
Store *store_open(StorePlace place, const char *folder);

/* Waits. A run that has not ended becomes the saved match. */
void store_close(Store *store);

/* Change these in place, then save. Saving what has not changed writes nothing. */
Settings *store_settings(Store *store);
Progress *store_progress(Store *store);
void store_save_settings(Store *store);
void store_save_progress(Store *store);

/* Takes the next warning for the player, if there is one. Cheap enough for every tick. */
bool store_warning(Store *store, Error *warning);

/* Waits until all that was asked for is on the disk. */
void store_flush(Store *store);

/* Starts a replay file on FOLDER_RECENT, and prunes that shelf. `now` is seconds since 1970. */
void store_run_begin(Store *store, MatchSetup setup, int64_t now);

/* The bytes reach the operating system at once, where SIGKILL cannot lose them. */
void store_run_append(Store *store, const char *bytes, size_t size);

/* Has what was appended put on the disk, where a power cut cannot lose it. Does not wait. */
void store_run_sync(Store *store);

/* Empties the open run, which is then appended afresh. */
void store_run_restart(Store *store);

/* Closes the run and moves it to `shelf`. Its name is empty if no run was open. */
Run store_run_end(Store *store, Result result, int32_t ticks, RunFolder shelf);

/* Also writes each later run to `path`, in place of the one before. False if it cannot be made. */
bool store_copy_runs_to(Store *store, const char *path, Error *error);

/* The saved match: the newest run played here, if it has not ended. To go on from it, begin a new
 * run with its sound part. One that cannot be read should be moved to FOLDER_SAVED, where it is
 * kept. Waits. */
bool store_saved_match(Store *store, Run *run);

/* Waits. Empty when the folders cannot be read. */
RunList store_list_runs(Store *store);

/* Where to read the run of that shelf and name. Waits. */
Path store_run_path(Store *store, RunFolder shelf, const RunName *name);

void store_move_run(Store *store, const Run *run, RunFolder shelf);

/* A path for a new file, such as screenshots/0007.png for ("screenshots", "png"). Its folder is
 * made. False when there is nowhere to write. */
bool store_new_path(Store *store, const char *folder, const char *extension, Path *path);
