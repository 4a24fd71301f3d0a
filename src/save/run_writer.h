/* These Worker jobs write runs to disk. `user` is the RunWriter, which only jobs may change. */
#pragma once

#include "os/worker.h"
#include "save/runs.h"
#include "save/warnings.h"

#include <stdio.h>

/* This file is only appended to. It is closed at the first failure, so it never has a gap. */
typedef struct {
    FILE *stream;
    Path path;
} RunFile;

enum { FILE_RUN, FILE_COPY, FILE_COUNT };

typedef struct {
    Path root; /* This holds the run folders. */
    bool keeps_runs;
    RunFile files[FILE_COUNT]; /* No copy is written while its path is empty. */
    Warnings *warnings;
} RunWriter;

typedef struct {
    Run from, to;
} RunMove;

Job run_writer_begin;   /* This takes the Run, and prunes the recent runs. */
Job run_writer_append;  /* This takes the bytes. */
Job run_writer_restart; /* This takes nothing. */
Job run_writer_sync;    /* This takes nothing. */
Job run_writer_close;   /* This takes nothing. */
Job run_writer_move;    /* This takes a RunMove. */
