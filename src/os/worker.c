#include "os/worker.h"

#include <string.h>

/* This holds many seconds of play. A list that has grown larger is freed after use. */
enum { LIST_KEPT_MAX = 8 << 10 };

typedef struct {
    _Alignas(8) Job *job;
    void *user;
    size_t size;
} Header;

static size_t room_for(size_t size) {
    return sizeof(Header) + (size + 7) / 8 * 8;
}

static void run_all(Buffer *list) {
    for (size_t at = 0; at < list->size;) {
        Header header;
        memcpy(&header, list->bytes + at, sizeof header);
        header.job(header.user, list->bytes + at + sizeof header, header.size);
        at += room_for(header.size);
    }
    list->size = 0;
}

/* The two lists swap, so the lock is never held during a job and play allocates nothing. */
static void *work(void *user) {
    Worker *worker = user;
    Buffer taken = {0};
    pthread_mutex_lock(&worker->lock);
    while (worker->posted.size > 0 || !worker->stopping) {
        if (worker->posted.size == 0) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        Buffer emptied = taken;
        taken = worker->posted;
        worker->posted = emptied;
        worker->busy = true;
        pthread_mutex_unlock(&worker->lock);
        run_all(&taken);
        if (taken.capacity > LIST_KEPT_MAX) {
            buffer_free(&taken);
        }
        pthread_mutex_lock(&worker->lock);
        worker->busy = false;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    buffer_free(&taken);
    return NULL;
}

static void start(Worker *worker) {
    worker->started = true;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    worker->threaded = pthread_create(&worker->thread, NULL, work, worker) == 0;
}

static bool add(Buffer *list, Header header, const void *bytes) {
    char *room = buffer_extend(list, room_for(header.size));
    if (room) {
        memcpy(room, &header, sizeof header);
        memcpy(room + sizeof header, bytes, header.size);
    }
    return room != NULL;
}

void worker_post(Worker *worker, Job *job, void *user, const void *bytes, size_t size) {
    if (!worker->started) {
        start(worker);
    }
    bool posted = false;
    if (worker->threaded) {
        pthread_mutex_lock(&worker->lock);
        posted = add(&worker->posted, (Header){job, user, size}, bytes);
        pthread_cond_broadcast(&worker->changed);
        pthread_mutex_unlock(&worker->lock);
    }
    if (!posted) {
        worker_wait(worker);
        job(user, bytes, size);
    }
}

void worker_wait(Worker *worker) {
    if (worker->threaded) {
        pthread_mutex_lock(&worker->lock);
        while (worker->busy || worker->posted.size > 0) {
            pthread_cond_wait(&worker->changed, &worker->lock);
        }
        pthread_mutex_unlock(&worker->lock);
    }
}

void worker_stop(Worker *worker) {
    if (worker->threaded) {
        pthread_mutex_lock(&worker->lock);
        worker->stopping = true;
        pthread_cond_broadcast(&worker->changed);
        pthread_mutex_unlock(&worker->lock);
        pthread_join(worker->thread, NULL);
        pthread_cond_destroy(&worker->changed);
        pthread_mutex_destroy(&worker->lock);
        buffer_free(&worker->posted);
    }
    *worker = (Worker){0};
}
