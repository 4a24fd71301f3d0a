/* This module runs independent jobs on every core, and collects their results in order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WORKER_MAX = 64 };

typedef struct {
    int32_t count;   /* This is the number of jobs. */
    int32_t workers; /* This limits the threads. 0 means parallel_workers(). */
    void *user;

    /* This runs on any thread. Each `worker`, from 0, gets one job at a time, in rising order. */
    void (*work)(void *user, int32_t job, int32_t worker);

    /* This runs after `work`, for one job at a time and in the jobs' order, so it may print or show
     * progress. If it returns false, jobs that have not begun are dropped. It may be NULL. */
    bool (*collect)(void *user, int32_t job);
} ParallelJobs;

/* Returns the number of cores, or FAULTWARDEN_THREADS if that is set: 1..WORKER_MAX. */
int32_t parallel_workers(void);

/* Waits until all jobs are done. Returns false if `collect` stopped them. */
bool parallel_run(const ParallelJobs *jobs);
