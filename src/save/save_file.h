/* A save file survives a power cut on FAT, where even a rename is not atomic. It has two copies,
 * which are written one after the other, so that one is always whole. */
#pragma once

#include "os/path.h"
#include "os/worker.h"
#include "save/format.h"
#include "save/warnings.h"

#include <stdatomic.h>

typedef enum { COPY_VALID, COPY_MISSING, COPY_DAMAGED, COPY_NEWER } CopyState;

typedef struct {
    Path path;
    CopyState state;
} Copy;

typedef struct {
    const Format *format;
    void *data;
    Warnings *warnings;
    Copy main, backup;   /* After loading, only the worker uses their states. */
    uint64_t saved_hash; /* This is the hash of the text last loaded or posted. */
    atomic_bool failed;  /* The last write failed. */
} SaveFile;

/* Fills `data` from the first valid copy in `folder`. A bad copy gives a warning of `kind`. */
void save_file_load(SaveFile *save, const Format *format, void *data, const Path *folder,
                    Warnings *warnings, Warning kind);

/* Asks the worker to write `data`, if it has changed or is not on the disk. A damaged copy is
 * renamed first, so that it is kept. */
void save_file_post(SaveFile *save, Worker *worker);
