/* The store holds all that the game keeps on disk: settings, progress, the saved match and runs.
 *
 * Background threads do the writing, in order, so a slow card never stalls a frame. Some calls wait
 * for them to catch up, and say so. No failure stops play: each becomes one warning, and the
 * write is tried again. Several games may share a folder: journal.h says how. */
#pragma once

#include "replay/recorder.h"
#include "save/runs.h"
#include "save/settings.h"

typedef enum {
    STORE_USER,   /* This is $FAULTWARDEN_HOME if set, or else the user's XDG folders. */
    STORE_FOLDER, /* Everything goes in one named folder. */
    STORE_MEMORY, /* Nothing is written. Settings and progress last until store_close. */
} StorePlace;

typedef struct Store Store;

/* Loads settings and progress. `folder` is for STORE_FOLDER. Returns NULL if memory is short.
 * It writes nothing, except to finish a save that a killed game had begun. */
Store *store_open(StorePlace place, const char *folder);

/* Waits for the writes. A run that is still open becomes a saved match. */
void store_close(Store *store);

/* Change these in place, then save. Saving what has not changed writes nothing. */
Settings *store_settings(Store *store);
Progress *store_progress(Store *store);
void store_save_settings(Store *store);
void store_save_progress(Store *store);

/* Takes in what the last save found from other games. It may move the records. */
void store_refresh_progress(Store *store);

/* True if the progress files could not be read. The progress then holds only what the runs show. */
bool store_progress_unreadable(const Store *store);

/* Takes the next warning for the player, if any. It is cheap enough to call on every tick. */
bool store_warning(Store *store, Error *warning);

/* Waits until all that was asked for is on the disk. */
void store_flush(Store *store);

/* Starts a file in FOLDER_RECENT with all that the recorder holds, and prunes that folder. `now` is
 * seconds since 1970. Flush the recorder before each call that takes it. */
void store_run_begin(Store *store, const Recorder *recorder, int64_t now);

/* These two are the recorder's sink, and do nothing unless a run is open. The bytes reach the
 * operating system at once, where SIGKILL cannot lose them. A restart empties the file. */
void store_run_append(Store *store, const char *bytes, size_t size);
void store_run_restart(Store *store);

/* True if a write failed, so that the open run's file lacks something until it is rewritten. */
bool store_run_is_behind(const Store *store);
void store_run_rewrite(Store *store, const Recorder *recorder);

/* Says that the next bytes earn a medal or, if `decided`, a result. If the game is killed before it
 * saves progress, the next game plays the run and counts it. */
void store_run_earns(Store *store, bool decided);

/* Returns the name that the open run will end with. It waits if the run has no number yet. */
RunName store_run_name(Store *store, Result result, int32_t ticks);

/* Both close the run, which either ends in `folder` or becomes a saved match. Save progress next.
 */
void store_run_end(Store *store, const Recorder *recorder, Result result, int32_t ticks,
                   RunFolder folder);
void store_run_suspend(Store *store, const Recorder *recorder);

/* Waits, then returns the run that this game began last. Its number is 0 if there is none. */
Run store_last_run(Store *store);

/* Also writes each later run to `path`, over the one before. Returns false if it cannot. */
bool store_copy_runs_to(Store *store, const char *path, Error *error);

/* True if writing to `path` would destroy progress, settings or a recorded run, in any home. */
bool store_owns_file(const char *path);

/* Waits, then finds the newest unfinished run that was played here and that no game has open. */
bool store_saved_match(Store *store, Run *run);

/* Waits, then reads an undecided run so that the next run can go on from it, and take its place. No
 * run may be open. It fails if another game has that run open. A damaged file is moved to
 * FOLDER_SAVED and kept. The caller frees the replay. */
bool store_take_run(Store *store, const Run *run, Replay *replay, Error *error);

/* Waits, then lists a folder, or every folder for FOLDER_COUNT. */
RunList store_list_runs(Store *store, RunFolder folder);

/* Runs before this number were played before the player started afresh. */
int32_t store_first_run(const Store *store);

/* Waits, then returns the path of the run with that folder and name. */
Path store_run_path(Store *store, RunFolder folder, const RunName *name);

/* A run that some game has open stays where it is. */
void store_move_run(Store *store, const Run *run, RunFolder folder);

/* Gives an unused path, such as screenshots/0007.png for ("screenshots", "png"), and makes its
 * folder. Returns false if there is nowhere to write. */
bool store_new_path(Store *store, const char *folder, const char *extension, Path *path);
