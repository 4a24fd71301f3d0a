/* progress.ini and progress.bak are an index of what the runs have earned. A save reads both,
 * merges them with what this game knows, and writes both, so it only ever adds. If neither can be
 * read, the runs are played again. One thread at a time may use a ProgressFile. */
#pragma once

#include "save/journal.h"
#include "save/warnings.h"

#include <stdatomic.h>

typedef struct {
    Path home;
    Warnings *warnings;
    Progress known;        /* This has all that was read, and all that this game has added. */
    uint64_t known_hash;   /* A file with this hash is valid, and holds nothing more. */
    int32_t known_version; /* That file has this version. */
    bool unsaved;          /* The files lack something, or need repair. */
    bool fresh;            /* There were no files when the game started. */
    int32_t first_begun;   /* This game's first run has this number. It is 0 until then. */
    bool unreadable;       /* The files could not be read, so `known` may lack something. */
    atomic_bool learned;   /* A save found something that another game had added. */
} ProgressFile;

/* Loading writes nothing. The caller frees `known`. */
void progress_file_load(ProgressFile *file, const Path *home, Warnings *warnings);

/* Call this with the journal's lock. It returns true if the files then hold all of `known`. */
bool progress_file_save(ProgressFile *file, FILE *lock);
