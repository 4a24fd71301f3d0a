#include "sdl/pacer.h"

#include "base/integer.h"
#include "match/command.h"

enum {
    TICK = 1000000,      /* so each microsecond is TICKS_PER_SECOND of these */
    STALL_MAX = 1000000, /* microseconds; a longer gap is not a slow frame */
    UTC_STALL_MAX = 2,   /* seconds: as long, and one more for rounding */
    /* A longer jump, in seconds, is a calendar that was set, as on a handheld with no battery. */
    SUSPEND_MAX = 7 * 24 * 3600,
};

Pacer pacer_start(Clock now) {
    return (Pacer){now, TICK, 0};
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
    int64_t steady = now.microseconds - pacer->last.microseconds;
    int64_t calendar = now.utc_seconds - pacer->last.utc_seconds;
    int64_t unseen = calendar - steady / 1000000;
    bool suspended = steady > STALL_MAX || calendar > UTC_STALL_MAX;
    bool slept = unseen >= UTC_STALL_MAX && unseen <= SUSPEND_MAX;
    int32_t owed = suspended ? TICK : owed_at(pacer, now);
    *pacer = (Pacer){now, owed % TICK, pacer->asleep_ms + (suspended && slept ? unseen * 1000 : 0)};
    return (Pace){owed / TICK, suspended};
}

int64_t pacer_real_ms(const Pacer *pacer) {
    return pacer->last.microseconds / 1000 + pacer->asleep_ms;
}

int32_t pacer_sleep(const Pacer *pacer, Clock now, int32_t ticks) {
    int32_t millisecond = 1000 * TICKS_PER_SECOND;
    return (int_max(0, ticks * TICK - owed_at(pacer, now)) + millisecond - 1) / millisecond;
}
