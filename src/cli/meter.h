/* A percentage on stderr for long work. It shows only on a terminal, and only after a moment. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label;
    int64_t total;
    int64_t due_ns; /* when it may next be drawn */
    bool wanted, shown;
} Meter;

Meter meter_start(const char *label, int64_t total);

/* Cheap enough to call for every frame. From one thread at a time. */
void meter_update(Meter *meter, int64_t done);

/* Wipes the line: call it before printing anything else, and at the end. */
void meter_clear(Meter *meter);
