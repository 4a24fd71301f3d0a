#include "sdl/pacer.h"

#include "base/integer.h"
#include "match/command.h"

enum {
    TICK = 1000000,      /* so each microsecond is TICKS_PER_SECOND of these */
    STALL_MAX = 1000000, /* microseconds; a longer gap is not a slow frame */
    UTC_STALL_MAX = 2,   /* seconds: as long, and one more for rounding */
};

Pacer pacer_start(Clock now) {
    return (Pacer){now, TICK};
}

static int32_t owed_at(const Pacer *pacer, Clock now) {
    int64_t elapsed = now.microseconds - pacer->last.microseconds;
    return pacer->owed + (int32_t)(elapsed < 0           ? 0
                                   : elapsed > STALL_MAX ? STALL_MAX
                                                         : elapsed) *
                             TICKS_PER_SECOND;
}

Pace pacer_take(Pacer *pacer, Clock now) {
    /* Linux stops its steady clock in a suspend, so only the calendar shows one. */
    bool suspended = now.microseconds - pacer->last.microseconds > STALL_MAX ||
                     now.utc_seconds - pacer->last.utc_seconds > UTC_STALL_MAX;
    int32_t owed = suspended ? TICK : owed_at(pacer, now);
    *pacer = (Pacer){now, owed % TICK};
    return (Pace){owed / TICK, suspended};
}

int32_t pacer_sleep(const Pacer *pacer, Clock now, int32_t ticks) {
    int32_t millisecond = 1000 * TICKS_PER_SECOND;
    return (int_max(0, ticks * TICK - owed_at(pacer, now)) + millisecond - 1) / millisecond;
}
