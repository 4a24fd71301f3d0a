/* A meter shows the progress of long work on stderr, if that is a terminal, after a short delay. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label;
    int64_t total;
    int64_t due_ns; /* The meter is not drawn again before this time. */
    bool wanted, shown;
} Meter;

Meter meter_start(const char *label, int64_t total);

/* This is cheap enough to call for every frame. Only one thread may call it at a time. */
void meter_update(Meter *meter, int64_t done);

/* Erases the meter's line. Call it before printing anything else, and at the end. */
void meter_clear(Meter *meter);
