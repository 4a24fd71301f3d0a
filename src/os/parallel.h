/* Independent jobs on every core, with their results taken in order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WORKER_MAX = 64 };

typedef struct {
    int32_t count;   /* of jobs */
    int32_t workers; /* at most this many threads; 0 means parallel_workers() */
    void *user;

    /* Runs on any thread. Each `worker`, from 0, gets one job at a time, in rising order. */
    void (*work)(void *user, int32_t job, int32_t worker);

    /* Runs after `work`, for one job at a time and in the jobs' order: the place to print, add up
     * or show progress. Returning false drops the jobs not yet begun. May be NULL. */
    bool (*collect)(void *user, int32_t job);
} ParallelJobs;

/* The number of cores, or FAULTWARDEN_THREADS when that is set: 1..WORKER_MAX. */
int32_t parallel_workers(void);

/* Returns when all are done; false when `collect` stopped them. */
bool parallel_run(const ParallelJobs *jobs);
