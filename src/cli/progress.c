#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PERIOD_NS = 250 * 1000 * 1000 };

int64_t progress_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

Progress progress_start(const char *label, int64_t total) {
    return (Progress){label, total, progress_now_ns() + PERIOD_NS,
                      total > 0 && isatty(STDERR_FILENO), false};
}

void progress_update(Progress *progress, int64_t done) {
    if (progress->wanted && progress_now_ns() >= progress->due_ns) {
        fprintf(stderr, "\r%s %3d%%", progress->label, (int)(done * 100 / progress->total));
        progress->due_ns = progress_now_ns() + PERIOD_NS;
        progress->shown = true;
    }
}

void progress_clear(Progress *progress) {
    if (progress->shown) {
        fprintf(stderr, "\r%*s\r", (int)strlen(progress->label) + 5, "");
        progress->shown = false;
    }
}
