#include "os/parallel.h"

#include "base/integer.h"
#include "base/text.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { STACK_SIZE = 2 << 20 }; /* musl's default is too small for a Match or two */

typedef struct {
    const ParallelJobs *jobs;
    pthread_mutex_t lock;
    int32_t begun, collected;
    int32_t running[WORKER_MAX]; /* each worker's job, or INT32_MAX */
    int32_t worker_count;
    bool stopped;
} Pool;

typedef struct {
    Pool *pool;
    int32_t number;
    pthread_t thread;
} Worker;

int32_t parallel_workers(void) {
    const char *asked = getenv("FAULTWARDEN_THREADS");
    int64_t count;
    Error ignored;
    if (!asked || !slice_number(slice_of(asked), "", 1, INT32_MAX, &count, &ignored)) {
#ifdef _WIN32
        count = pthread_num_processors_np();
#else
        count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    }
    return int_clamp((int32_t)count, 1, WORKER_MAX);
}

/* Every job before the oldest one still running is done. */
static void collect_finished(Pool *pool) {
    int32_t oldest = pool->begun;
    for (int32_t i = 0; i < pool->worker_count; i++) {
        oldest = int_min(oldest, pool->running[i]);
    }
    while (pool->jobs->collect && pool->collected < oldest && !pool->stopped) {
        pool->stopped = !pool->jobs->collect(pool->jobs->user, pool->collected++);
    }
}

static void *work(void *argument) {
    const Worker *worker = argument;
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (pool->begun < pool->jobs->count && !pool->stopped) {
        int32_t job = pool->begun++;
        pool->running[worker->number] = job;
        pthread_mutex_unlock(&pool->lock);
        pool->jobs->work(pool->jobs->user, job, worker->number);
        pthread_mutex_lock(&pool->lock);
        pool->running[worker->number] = INT32_MAX;
        collect_finished(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool parallel_run(const ParallelJobs *jobs) {
    int32_t wanted = int_min(jobs->workers > 0 ? jobs->workers : parallel_workers(), jobs->count);
    Pool pool = {.jobs = jobs, .worker_count = int_clamp(wanted, 1, WORKER_MAX)};
    Worker workers[WORKER_MAX];
    for (int32_t i = 0; i < WORKER_MAX; i++) {
        pool.running[i] = INT32_MAX;
        workers[i] = (Worker){.pool = &pool, .number = i};
    }
    pthread_mutex_init(&pool.lock, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);

    /* This thread is worker 0, so the jobs get done even if no other can be started. */
    int32_t started = 1;
    while (started < pool.worker_count &&
           pthread_create(&workers[started].thread, &attributes, work, &workers[started]) == 0) {
        started++;
    }
    work(&workers[0]);
    for (int32_t i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    pthread_attr_destroy(&attributes);
    pthread_mutex_destroy(&pool.lock);
    return !pool.stopped;
}
