/* Jobs done in order on a thread of their own. Post and wait from one thread only. */
#pragma once

#include "base/buffer.h"

#include <pthread.h>

/* `bytes` is a copy of what was posted, aligned to 8 bytes. */
typedef void Job(void *user, const void *bytes, size_t size);

/* Start from all zero. The first job starts the thread; if it cannot, jobs run as they are posted.
 */
typedef struct {
    bool started, threaded, busy, stopping;
    Buffer posted; /* jobs, each a header and then its bytes */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} Worker;

void worker_post(Worker *worker, Job *job, void *user, const void *bytes, size_t size);

/* Both return when every job is done. */
void worker_wait(Worker *worker);
void worker_stop(Worker *worker);
