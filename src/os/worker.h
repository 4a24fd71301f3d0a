/* A worker runs jobs in order on its own thread. Only one other thread may post and wait. */
#pragma once

#include "base/buffer.h"

#include <pthread.h>

/* `bytes` is a copy of what was posted, aligned to 8 bytes. */
typedef void Job(void *user, const void *bytes, size_t size);

/* Start from a zeroed Worker. The first job starts the thread. If the thread cannot start, each job
 * runs when it is posted. */
typedef struct {
    bool started, threaded, busy, stopping;
    Buffer posted; /* Each job is a header followed by its bytes. */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} Worker;

void worker_post(Worker *worker, Job *job, void *user, const void *bytes, size_t size);

/* Both return when every job is done. */
void worker_wait(Worker *worker);
void worker_stop(Worker *worker);
