#include "replay/snapshots.h"

#include "base/integer.h"

#include <stdlib.h>

enum {
    SPREAD_MAX = 1024, /* enough for an hour, 4 s apart */
    RECENT_COUNT = 16,
    FIRST_SPACING = 2 * TICKS_PER_SECOND,
};

/* One block, whose pages cost nothing until they are used. */
struct Snapshots {
    int32_t count, spacing;
    MatchState recent[RECENT_COUNT]; /* second S goes to S % RECENT_COUNT; `now` is 0 when free */
    MatchState spread[SPREAD_MAX];   /* number i has run (i + 1) * spacing ticks */
};

Snapshots *snapshots_create(void) {
    Snapshots *snapshots = calloc(1, sizeof *snapshots);
    if (snapshots) {
        snapshots->spacing = FIRST_SPACING;
    }
    return snapshots;
}

void snapshots_destroy(Snapshots *snapshots) {
    free(snapshots);
}

static void keep_every_other(Snapshots *snapshots) {
    snapshots->count /= 2;
    snapshots->spacing *= 2;
    for (int32_t i = 0; i < snapshots->count; i++) {
        snapshots->spread[i] = snapshots->spread[2 * i + 1];
    }
}

void snapshots_offer(Snapshots *snapshots, const MatchState *state) {
    if (!snapshots || state->now % TICKS_PER_SECOND != 0) {
        return;
    }
    snapshots->recent[state->now / TICKS_PER_SECOND % RECENT_COUNT] = *state;
    if (state->now == (snapshots->count + 1) * snapshots->spacing) {
        snapshots->spread[snapshots->count++] = *state;
    }
    if (snapshots->count == SPREAD_MAX) {
        keep_every_other(snapshots);
    }
}

const MatchState *snapshots_before(const Snapshots *snapshots, int32_t ticks) {
    if (!snapshots) {
        return NULL;
    }
    int32_t passed = int_min(ticks / snapshots->spacing, snapshots->count);
    const MatchState *best = passed > 0 ? &snapshots->spread[passed - 1] : NULL;
    for (int32_t i = 0; i < RECENT_COUNT; i++) {
        const MatchState *recent = &snapshots->recent[i];
        if (recent->now <= ticks && recent->now > (best ? best->now : 0)) {
            best = recent;
        }
    }
    return best;
}

void snapshots_drop_after(Snapshots *snapshots, int32_t ticks) {
    if (!snapshots) {
        return;
    }
    snapshots->count = int_min(snapshots->count, ticks / snapshots->spacing);
    for (int32_t i = 0; i < RECENT_COUNT; i++) {
        if (snapshots->recent[i].now > ticks) {
            snapshots->recent[i].now = 0;
        }
    }
}
