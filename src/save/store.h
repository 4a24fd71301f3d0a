/* The store holds all that the game keeps on disk: settings, progress, the saved match and runs.
 *
 * Background threads do the writing, in order, so a slow card never stalls a frame. Some calls wait
 * for them to catch up, and say so. No failure stops play: each becomes one warning. */
#pragma once

#include "save/runs.h"
#include "save/settings.h"

typedef enum {
    STORE_USER,   /* This is $FAULTWARDEN_HOME if set, or else the user's XDG folders. */
    STORE_FOLDER, /* Everything goes in one named folder. */
    STORE_MEMORY, /* Nothing is written. Settings and progress last until store_close. */
} StorePlace;

typedef struct Store Store;

/* Loads settings and progress. `folder` is for STORE_FOLDER. Returns NULL if memory is short. */
Store *store_open(StorePlace place, const char *folder);

/* Waits for the writes. A run that has not ended becomes the saved match. */
void store_close(Store *store);

/* Change these in place, then save. Saving what has not changed writes nothing. */
Settings *store_settings(Store *store);
Progress *store_progress(Store *store);
void store_save_settings(Store *store);
void store_save_progress(Store *store);

/* Takes the next warning for the player, if any. It is cheap enough to call on every tick. */
bool store_warning(Store *store, Error *warning);

/* Waits until all that was asked for is on the disk. */
void store_flush(Store *store);

/* Starts a replay file in FOLDER_RECENT, and prunes that folder. `now` is seconds since 1970. */
void store_run_begin(Store *store, MatchSetup setup, int64_t now);

/* The bytes reach the operating system at once, where SIGKILL cannot lose them. */
void store_run_append(Store *store, const char *bytes, size_t size);

/* Asks for the appended bytes to be synced, so that a power cut keeps them. It does not wait. */
void store_run_sync(Store *store);

/* Empties the open run, which is then appended afresh. */
void store_run_restart(Store *store);

/* Closes the run and moves it to `folder`. The result's name is empty if no run was open. */
Run store_run_end(Store *store, Result result, int32_t ticks, RunFolder folder);

/* Also writes each later run to `path`, over the one before. Returns false if it cannot. */
bool store_copy_runs_to(Store *store, const char *path, Error *error);

/* Waits, then finds the saved match: the newest run played here, if it has not ended. To resume it,
 * begin a new run with its valid part. If it cannot be read, move it to FOLDER_SAVED, where it is
 * kept. */
bool store_saved_match(Store *store, Run *run);

/* Waits, then lists the runs. The list is empty if the folders cannot be read. */
RunList store_list_runs(Store *store);

/* Waits, then returns the path of the run with that folder and name. */
Path store_run_path(Store *store, RunFolder folder, const RunName *name);

void store_move_run(Store *store, const Run *run, RunFolder folder);

/* Gives an unused path, such as screenshots/0007.png for ("screenshots", "png"), and makes its
 * folder. Returns false if there is nowhere to write. */
bool store_new_path(Store *store, const char *folder, const char *extension, Path *path);
