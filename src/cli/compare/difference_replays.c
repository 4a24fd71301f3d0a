#include "base/integer.h"
#include "cli/compare/difference.h"
#include "cli/meter.h"
#include "replay/playback.h"
#include "replay/sum.h"

#include <string.h>

enum { FIELDS_LISTED_MAX = 12, VALUE_SIZE = 48 };

typedef struct {
    const char *name;
    char value[VALUE_SIZE]; /* empty when it is not found: state_each leaves out zeros */
} Search;

static void find_field(void *user, StatePart part, const char *name, const char *value) {
    (void)part;
    Search *search = user;
    if (strcmp(name, search->name) == 0) {
        snprintf(search->value, sizeof search->value, "%s", value);
    }
}

typedef struct {
    Difference *difference;
    const MatchState *other;
    bool second; /* visiting the second state, for the fields that the first lacks */
    int32_t listed;
} FieldWalk;

static void describe_field(void *user, StatePart part, const char *name, const char *value) {
    (void)part;
    FieldWalk *walk = user;
    Search search = {name, ""};
    if (walk->listed > FIELDS_LISTED_MAX) {
        return;
    }
    state_each(walk->other, find_field, &search);
    if (walk->second ? search.value[0] != 0 : strcmp(value, search.value) == 0) {
        return;
    }
    if (walk->listed++ == FIELDS_LISTED_MAX) {
        difference_append(walk->difference, "  and more: `state --tick` prints them all\n");
        return;
    }
    const char *other = search.value[0] ? search.value : "0";
    difference_append(walk->difference, "  %s: %s against %s\n", name, walk->second ? other : value,
                      walk->second ? value : other);
}

static void describe_first_tick(Difference *difference, int32_t tick, Playback *playbacks[2]) {
    const MatchState *a = &playback_match(playbacks[0])->state;
    const MatchState *b = &playback_match(playbacks[1])->state;
    difference->tick = tick;
    difference_append(difference, "The first difference is at tick %d\n", (int)tick);
    if (a->now != b->now) {
        difference_append(difference, "  %s has ended\n", difference->names[a->now > b->now]);
        return;
    }
    FieldWalk walk = {difference, b, false, 0};
    state_each(a, describe_field, &walk);
    walk = (FieldWalk){difference, a, true, walk.listed};
    state_each(b, describe_field, &walk);
}

static void describe_causes(Difference *difference, const Replay replays[2]) {
    MatchSetup a = replays[0].setup;
    MatchSetup b = replays[1].setup;
    if (sum_setup(0, a, 0) != sum_setup(0, b, 0)) {
        difference_append(difference, "The mode, island, seed or skipped waves differ\n");
        difference->differs_otherwise = true;
    }
    if (rules_digest(&replays[0].rules) != rules_digest(&replays[1].rules)) {
        difference_append(difference, "The rule values differ: diff shows which\n");
        difference->differs_otherwise = true;
    }
    int32_t shared = int_min(replays[0].tick_count, replays[1].tick_count);
    for (int32_t tick = 0; tick < shared; tick++) {
        if (command_code(replays[0].commands[tick]) != command_code(replays[1].commands[tick])) {
            difference_append(difference, "The commands first differ at tick %d\n", (int)tick);
            break;
        }
    }
}

static bool same_state(Playback *playbacks[2]) {
    const MatchState *a = &playback_match(playbacks[0])->state;
    const MatchState *b = &playback_match(playbacks[1])->state;
    return a->now == b->now && state_digest(a).whole == state_digest(b).whole;
}

bool difference_of_replays(Difference *difference, const Replay replays[2], int32_t first,
                           int32_t last) {
    Playback *playbacks[2] = {playback_create(&replays[0], PLAYBACK_CHECKS),
                              playback_create(&replays[1], PLAYBACK_CHECKS)};
    bool created = playbacks[0] && playbacks[1];
    Meter meter = meter_start("Comparing", int_max(replays[0].tick_count, replays[1].tick_count));
    difference->unit = "ticks";
    for (int32_t tick = 0; created && tick <= last; tick++) {
        bool stepped = playback_step(playbacks[0]);
        if (!playback_step(playbacks[1]) && !stepped) {
            break;
        }
        difference->total += tick >= first;
        if (tick >= first && !same_state(playbacks) && difference->differing++ == 0) {
            describe_first_tick(difference, tick, playbacks);
        }
        meter_update(&meter, tick);
    }
    meter_clear(&meter);
    describe_causes(difference, replays);
    /* Two machines' recordings of the same commands play alike here; only their checks differ. */
    for (int32_t i = 1; i >= 0; i--) {
        if (created) {
            difference_add_desync(difference, i, playback_desync(playbacks[i]));
        }
        playback_destroy(playbacks[i]);
    }
    return created;
}
