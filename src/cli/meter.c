#include "cli/meter.h"

#include "os/process.h"

#include <string.h>

enum { PERIOD_NS = 250 * 1000 * 1000 };

Meter meter_start(const char *label, int64_t total) {
    return (Meter){label, total, process_now_ns() + PERIOD_NS,
                   total > 0 && process_is_terminal(stderr), false};
}

void meter_update(Meter *meter, int64_t done) {
    if (meter->wanted && process_now_ns() >= meter->due_ns) {
        fprintf(stderr, "\r%s %3d%%", meter->label, (int)(done * 100 / meter->total));
        meter->due_ns = process_now_ns() + PERIOD_NS;
        meter->shown = true;
    }
}

void meter_clear(Meter *meter) {
    if (meter->shown) {
        fprintf(stderr, "\r%*s\r", (int)strlen(meter->label) + 5, "");
        meter->shown = false;
    }
}
