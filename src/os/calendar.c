#include "os/calendar.h"

#include <time.h>

ShortString calendar_format(int64_t utc_seconds, const char *format) {
    time_t seconds = (time_t)utc_seconds;
    const struct tm *utc = utc_seconds > 0 && seconds == utc_seconds ? gmtime(&seconds) : NULL;
    ShortString date;
    return utc && strftime(date.text, sizeof date.text, format, utc) > 0 ? date : string_of("");
}
