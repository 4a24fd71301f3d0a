/* The writing of runs, as jobs for a Worker. `user` is the RunWriter, which only jobs may change.
 */
#pragma once

#include "os/worker.h"
#include "save/runs.h"
#include "save/warnings.h"

#include <stdio.h>

/* A file that is only added to. It is closed at the first failure, so it never has a hole. */
typedef struct {
    FILE *stream;
    Path path;
} RunFile;

enum { FILE_RUN, FILE_COPY, FILE_COUNT };

typedef struct {
    Path folder;
    bool keeps_runs;
    RunFile files[FILE_COUNT]; /* there is no copy while its path is empty */
    Warnings *warnings;
} RunWriter;

typedef struct {
    Run from, to;
} RunMove;

Job run_writer_begin;   /* takes the Run, and prunes the recent ones */
Job run_writer_append;  /* takes the bytes */
Job run_writer_restart; /* takes nothing */
Job run_writer_sync;    /* takes nothing */
Job run_writer_close;   /* takes nothing */
Job run_writer_move;    /* takes a RunMove */
