#include "match/mode.h"

/* The daily goes round the first five islands, however many there are: a date must give the same
 * match in every release. */
enum { DAILY_ISLAND_COUNT = 5, SECONDS_PER_DAY = 24 * 3600 };

bool mode_read(MatchSetup *setup, Slice name, const char *what, Error *error) {
    const char *names[MODE_COUNT];
    for (int32_t i = 0; i < MODE_COUNT; i++) {
        names[i] = MODES[i].name;
    }
    int32_t mode = 0;
    bool known = slice_choice(name, what, names, MODE_COUNT, &mode, error);
    setup->mode = (uint8_t)(known ? mode : MODE_ISLAND);
    return known;
}

MatchSetup setup_daily(int64_t utc_seconds) {
    uint32_t day = (uint32_t)(utc_seconds / SECONDS_PER_DAY);
    return (MatchSetup){MODE_DAILY, (int32_t)(day % DAILY_ISLAND_COUNT) + 1, day, 0};
}

bool setup_is_same_course(MatchSetup a, MatchSetup b) {
    return a.mode == b.mode && a.island == b.island && a.skipped_waves == b.skipped_waves &&
           (mode_of(a)->seeds == SEED_OF_ISLAND || a.seed == b.seed);
}
