/* These Worker jobs write runs, and then the progress that they earned. `user` is the RunWriter,
 * which other threads may touch only while the worker is idle, except for its atomic members.
 *
 * A file gets its name only when it is whole, and an older copy is removed only after that. So a
 * run is written whole when it begins, grows by appends, and is written whole again when it ends.
 */
#pragma once

#include "os/worker.h"
#include "save/progress_file.h"

/* This file is only appended to. It is closed at the first failure, so it never has a gap. */
typedef struct {
    FILE *stream;
    Path path;
} RunFile;

enum { FILE_RUN, FILE_COPY, FILE_COUNT };

/* A run is held from its beginning until it is on the disk and the progress files count it. */
typedef struct HeldRun {
    Run begun, ended; /* A number of 0 means that it has not begun, or has not ended. */
    Claim claim;
    bool due, decided; /* It has earned something, and it has its result. */
    Run replaced;      /* This run is removed when the new one is whole, unless its number is 0. */
    Claim replaced_claim;
    Buffer unwritten; /* This is the text of a run that was closed and could not be written. */
    struct HeldRun *next;
} HeldRun;

typedef struct {
    bool on_disk;
    ProgressFile progress;     /* It also has the home and the warnings. */
    RunFile files[FILE_COUNT]; /* No copy is written while its path is empty. */
    HeldRun open, *closed;
    Run last;           /* This is the newest run, by the name that it has now. */
    bool searched;      /* Every folder has been searched for its highest number. */
    atomic_int number;  /* This is the number of the newest run. */
    atomic_int begun;   /* This counts the runs that have been given a number. */
    atomic_bool behind; /* The open run's file lacks some of its text. */
    atomic_int saves;   /* This many calls of run_writer_save are waiting. */
} RunWriter;

/* A job's text follows this header. It is all of the run so far. */
typedef struct {
    _Alignas(8) Run run;
} RunHeader;

typedef struct {
    Run run;
    RunFolder folder;
} RunMove;

Job run_writer_begin;   /* This takes a RunHeader with the setup and the date, and the text. */
Job run_writer_append;  /* This takes the bytes. */
Job run_writer_restart; /* This takes nothing, and empties the files. */
Job run_writer_rewrite; /* This takes a RunHeader, which it ignores, and the text. */
Job run_writer_due;     /* This takes a bool, which is true if the run has its result. */
Job run_writer_sync;    /* This takes nothing. */
Job run_writer_close;   /* This takes a RunHeader with the folder and any ending, and the text. */
Job run_writer_move;    /* This takes a RunMove. */
Job run_writer_add;     /* This takes a Progress, which it frees. */
Job run_writer_save;    /* This takes nothing. Add 1 to `saves` before posting it. */

/* Takes over a closed run, and leaves `run` zeroed. Release it afterwards, in case memory was
 * short. */
void run_writer_hold(RunWriter *writer, HeldRun *run);
void held_run_release(HeldRun *held);

/* Writes the closed runs that are not yet on the disk, and then the progress. Call it with the
 * journal's lock. It returns true if the progress is saved. */
bool run_writer_catch_up(RunWriter *writer, FILE *lock);

/* Lets go of every run, and frees the progress. */
void run_writer_stop(RunWriter *writer);
