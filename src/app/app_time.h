/* The front end's clocks. They name the daily island and date recorded runs. No rule reads them. */
#pragma once

#include <stdint.h>

typedef struct {
    int64_t utc_seconds;  /* Seconds since 1970. */
    int64_t milliseconds; /* This clock starts anywhere, and never goes back. */
} AppTime;
