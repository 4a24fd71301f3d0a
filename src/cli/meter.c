#include "cli/meter.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PERIOD_NS = 250 * 1000 * 1000 };

int64_t meter_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

Meter meter_start(const char *label, int64_t total) {
    return (Meter){label, total, meter_now_ns() + PERIOD_NS, total > 0 && isatty(STDERR_FILENO),
                   false};
}

void meter_update(Meter *meter, int64_t done) {
    if (meter->wanted && meter_now_ns() >= meter->due_ns) {
        fprintf(stderr, "\r%s %3d%%", meter->label, (int)(done * 100 / meter->total));
        meter->due_ns = meter_now_ns() + PERIOD_NS;
        meter->shown = true;
    }
}

void meter_clear(Meter *meter) {
    if (meter->shown) {
        fprintf(stderr, "\r%*s\r", (int)strlen(meter->label) + 5, "");
        meter->shown = false;
    }
}
