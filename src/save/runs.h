/* A recorded run's facts are in its file name, so listing the runs opens no file. */
#pragma once

#include "base/buffer.h"
#include "os/path.h"
#include "save/progress.h"

enum { RUNS_RECENT_MAX = 100, RUN_NUMBER_MAX = 999999999 };

typedef enum {
    FOLDER_RECENT, /* These are the newest RUNS_RECENT_MAX. */
    FOLDER_BEST,   /* Each of these set a best time, score or segment, or won a medal. */
    FOLDER_SAVED,  /* The player kept these or copied them in. */
    FOLDER_OLDER,  /* These are no longer recent, and are not attempts that were given up. */
    FOLDER_COUNT
} RunFolder;

extern const char *const RUN_FOLDER_NAMES[FOLDER_COUNT];

typedef struct {
    RunName name;
    RunFolder folder;
    int32_t number; /* This counts from 1. If 0, the name is foreign and nothing below is known. */
    int32_t date;   /* as 20270131, UTC */
    int32_t clock;  /* as 235959 */
    MatchSetup setup;
    bool ended;    /* This is false if the game stopped in the middle of the run. */
    Result result; /* This is RESULT_NONE if the run was given up or has not ended. */
    int32_t ticks;
} Run;

typedef struct {
    int32_t number; /* This is 0 unless the name starts as ours do. */
    RunFolder folder;
    const char *name; /* This is NULL until the list is sorted. */
} RunEntry;

/* A list holds only names, so that a huge one is quick to make. All zero is an empty list. */
typedef struct {
    RunEntry *entries; /* The newest come first, and runs with foreign names last. */
    int32_t count;
    Buffer entry_bytes, names;
} RunList;

/* Builds a name such as 000012-20270131-235959-island-3-4242-won-9876.fwr from the other fields. */
RunName run_name(const Run *run);

/* Reads a run's fields from its file name. */
Run run_named(const char *name, RunFolder folder);

/* Returns the run with the name and the folder that it has once it has ended. */
Run run_ended(const Run *run, Result result, int32_t ticks, RunFolder folder);

/* `home` is the folder that holds `runs`. */
Path run_path(const Path *home, const Run *run);

/* Removes a run, with any copy that an unfinished move left in FOLDER_OLDER. It also succeeds if
 * the file is gone already. */
bool run_remove(const Path *home, const Run *run, Error *error);

/* For both of these, FOLDER_COUNT stands for every folder. The highest number ignores numbers that
 * no life could reach, so that a copied run cannot use them all up. */
RunList run_list(const Path *home, RunFolder folder);
int32_t run_highest(const Path *home, RunFolder folder);

int32_t run_number_after(int32_t number);

/* A list can also be built by adding names and then sorting it once. */
void run_list_add(RunList *list, const char *name, RunFolder folder);
void run_list_sort(RunList *list);

Run run_list_at(const RunList *list, int32_t place);
void run_list_free(RunList *list);

/* Takes the words for a mode, an island and a seed off *words. */
bool setup_read(MatchSetup *setup, Slice *words, Error *error);
