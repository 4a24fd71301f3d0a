/* A file that survives losing power on FAT, where even a rename can tear. It is kept twice, and the
 * copies are written one after the other, so that one is always whole. */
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
    Copy main, backup;   /* their states are the worker's, once loaded */
    uint64_t saved_hash; /* of the text last loaded or posted */
    atomic_bool failed;  /* the last write did */
} SaveFile;

/* Fills `data` from the first sound copy in `folder`, and warns as `kind` of any that is not. */
void save_file_load(SaveFile *save, const Format *format, void *data, const Path *folder,
                    Warnings *warnings, Warning kind);

/* Has the worker write `data`, if it has changed or is not on the disk. A damaged copy is first
 * renamed, to keep it. */
void save_file_post(SaveFile *save, Worker *worker);
