/* The writing of runs, as jobs for a Worker. `user` is the Shelves, which only jobs may change. */
#pragma once

#include "app/store/runs.h"
#include "app/store/warnings.h"
#include "app/store/worker.h"

#include <stdio.h>

/* A file that is only added to. It is closed at the first failure, so it never has a hole. */
typedef struct {
    FILE *stream;
    Path path;
} Tape;

enum { TAPE_RUN, TAPE_COPY, TAPE_COUNT };

typedef struct {
    Path folder;
    bool keeps_runs;
    Tape tapes[TAPE_COUNT]; /* there is no copy while its path is empty */
    Warnings *warnings;
} Shelves;

typedef struct {
    Run from, to;
} RunMove;

Job shelves_begin;   /* takes the Run, and prunes the recent ones */
Job shelves_append;  /* takes the bytes */
Job shelves_restart; /* takes nothing */
Job shelves_sync;    /* takes nothing */
Job shelves_close;   /* takes nothing */
Job shelves_move;    /* takes a RunMove */
