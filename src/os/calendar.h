/* This module writes dates. Only one thread may use it at a time. */
#pragma once

#include "base/short_string.h"

#include <stdint.h>

/* Formats Unix seconds in UTC, as strftime does. The result is empty for 0, which means unknown,
 * and for a date that this system cannot hold. */
ShortString calendar_format(int64_t utc_seconds, const char *format)
    __attribute__((format(strftime, 2, 0)));
