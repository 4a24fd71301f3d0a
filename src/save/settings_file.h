/* The settings on disk: settings.ini, and settings.bak for when a power cut tears the first. An
 * editor or another game may write the file at any time, so each save reads it again and changes
 * only what the player changed in this game. */
#pragma once

#include "os/path.h"
#include "os/worker.h"
#include "save/settings_format.h"
#include "save/warnings.h"

#include <stdatomic.h>

typedef struct {
    Path main, backup;
    Warnings *warnings;
    SettingsWarnings bad_lines;
    int32_t bad_lines_taken;
    Settings posted; /* These were last loaded or given to the worker. */
    Settings saved;  /* These were last loaded or written. After loading, they are the worker's. */
    atomic_bool failed; /* The last write failed. */
} SettingsFile;

/* Fills `settings` from the files in `folder`, and writes nothing. */
void settings_file_load(SettingsFile *file, Settings *settings, const Path *folder,
                        Warnings *warnings);

/* Takes the next warning about a bad line, if any. */
bool settings_file_warning(SettingsFile *file, Error *warning);

/* Asks the worker to save what has changed, or all the settings if there is no file. */
void settings_file_post(SettingsFile *file, const Settings *settings, Worker *worker);
