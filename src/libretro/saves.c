#include "libretro/saves.h"

#include "app/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    GUESS_TICKS_MAX = 30,                       /* No front end runs further ahead. */
    NETPLAY_QUIET_TICKS = 5 * TICKS_PER_SECOND, /* With no state for so long, netplay has ended. */
    OWN_STATE_MAX = 256,                        /* No rollback goes further back, in states. */
    UNCHANGED = -1,
};

/* This is a state that was saved here. */
typedef struct {
    uint32_t checksum;
    int32_t loaded_score;
} OwnState;

struct LibretroSaves {
    Store *store;

    /* What the player did waits here while `guess_ticks` lasts, in case a load takes it back. */
    int32_t set[SETTING_COUNT];
    Progress earned;
    int32_t guess_ticks;

    OwnState own_states[OWN_STATE_MAX];
    uint32_t own_count;
    int32_t guest_ticks;  /* While this lasts, another person's controller is playing. */
    bool untouched;       /* Nothing was pressed since a strange state, one not saved here, came. */
    int32_t loaded_score; /* A match from a strange state must beat this score to earn one. */

    Rules rules; /* The session's match has these, and the next two say which they are. */
    bool standard;
    Ruleset ruleset;
};

static void forget(LibretroSaves *saves) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        saves->set[setting] = UNCHANGED;
    }
    progress_free(&saves->earned);
}

static void keep(LibretroSaves *saves) {
    bool changed = false;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (saves->set[setting] != UNCHANGED) {
            store_settings(saves->store)->values[setting] = saves->set[setting];
            changed = true;
        }
    }
    if (changed) {
        store_save_settings(saves->store);
    }
    if (progress_merge(store_progress(saves->store), &saves->earned)) {
        store_save_progress(saves->store);
    }
    forget(saves);
}

LibretroSaves *libretro_saves_open(const char *folder) {
    LibretroSaves *saves = calloc(1, sizeof *saves);
    if (!saves) {
        return NULL;
    }
    forget(saves);
    saves->store = folder && folder[0] != '\0'
                       ? store_open(STORE_FOLDER, path_format("%s/faultwarden", folder).text)
                       : store_open(STORE_MEMORY, NULL);
    if (!saves->store) {
        free(saves);
        return NULL;
    }
    return saves;
}

void libretro_saves_close(LibretroSaves *saves) {
    if (saves) {
        keep(saves);
        store_close(saves->store);
        free(saves);
    }
}

void libretro_saves_restore(LibretroSaves *saves, HostedGame *game) {
    keep(saves);
    saves->loaded_score = 0;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (group_is_hosted((int32_t)setting_info(setting)->group)) {
            app_settings(game->app)->values[setting] =
                store_settings(saves->store)->values[setting];
        }
    }
    hosted_give_progress(game, store_progress(saves->store));
}

/* A state says whether its match counts, but its rules may be ones that this game does not know. */
static bool judge_rules(LibretroSaves *saves, const Rules *rules) {
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other padding only costs a search. */
    if (memcmp(&saves->rules, rules, sizeof *rules) != 0) {
        memcpy(&saves->rules, rules, sizeof *rules);
        saves->standard = ruleset_find(rules, &saves->ruleset);
    }
    return saves->standard;
}

static int32_t score_to_beat(const MatchState *strange) {
    return strange->result == RESULT_NONE ? strange->tally.score : INT32_MAX;
}

static void earn_score(LibretroSaves *saves, MatchSetup setup, int32_t score) {
    Record *record =
        score > saves->loaded_score ? progress_record(&saves->earned, saves->ruleset, setup) : NULL;
    if (record) {
        record->best_score = int_max(record->best_score, score);
    }
}

/* This is the session's match just before a tick. */
typedef struct {
    bool counts;
    int32_t serial, score;
    uint8_t phase, result;
    MatchSetup setup;
} MatchBefore;

/* A score is kept as soon as the result is known, since a state from after that earns nothing. */
static void watch_match(LibretroSaves *saves, MatchBefore before, const Session *session) {
    const MatchState *state = &session->match.state;
    if (session->serial != before.serial || !session->running) {
        bool scores = before.result != RESULT_NONE || mode_of(before.setup)->endless;
        earn_score(saves, before.setup, scores ? before.score : 0);
        return;
    }
    if (before.phase == PHASE_PLAY) {
        progress_note_victory(&saves->earned, &session->match);
    }
    if (state->result != before.result) {
        earn_score(saves, before.setup, state->tally.score);
    }
}

void libretro_saves_tick(LibretroSaves *saves, HostedGame *game, const HostedPad *pad) {
    const Session *session = &app_shared(game->app)->session;
    const MatchState *state = &session->match.state;
    const int32_t *values = app_settings(game->app)->values;
    int32_t values_before[SETTING_COUNT];
    memcpy(values_before, values, sizeof values_before);
    MatchBefore before = {session->running && judge_rules(saves, &session->match.given_rules),
                          session->serial,
                          state->tally.score,
                          state->phase,
                          state->result,
                          session->match.setup};
    hosted_tick(game, pad);

    saves->untouched &= memcmp(pad, &(HostedPad){0}, sizeof *pad) == 0;
    if (saves->guest_ticks == 0 && !saves->untouched) {
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            if (values[setting] != values_before[setting]) {
                saves->set[setting] = values[setting];
            }
        }
        if (session->running && session->serial == before.serial && before.phase == PHASE_PLAY) {
            progress_solve_puzzle(&saves->earned, &session->match);
        }
        if (before.counts) {
            watch_match(saves, before, session);
        }
    }
    saves->loaded_score = session->serial == before.serial ? saves->loaded_score : 0;
    if (saves->guest_ticks > 0) {
        saves->guest_ticks--;
        saves->loaded_score = score_to_beat(state);
    }
    saves->guess_ticks -= saves->guess_ticks > 0;
    if (saves->guess_ticks == 0) {
        keep(saves);
    }
}

void libretro_saves_note_save(LibretroSaves *saves, const uint8_t *state, StatePurpose purpose) {
    saves->own_states[saves->own_count++ % OWN_STATE_MAX] =
        (OwnState){hosted_checksum(state), saves->loaded_score};
    if (purpose != STATE_FOR_PLAYER) {
        keep(saves);
        saves->guess_ticks = GUESS_TICKS_MAX;
    }
    if (purpose == STATE_FOR_NETPLAY && saves->guest_ticks > 0) {
        saves->guest_ticks = NETPLAY_QUIET_TICKS;
    }
}

static const OwnState *find_own(const LibretroSaves *saves, const uint8_t *state) {
    for (uint32_t age = 1; age <= OWN_STATE_MAX && age <= saves->own_count; age++) {
        const OwnState *own = &saves->own_states[(saves->own_count - age) % OWN_STATE_MAX];
        if (own->checksum == hosted_checksum(state)) {
            return own;
        }
    }
    return NULL;
}

void libretro_saves_note_load(LibretroSaves *saves, HostedGame *game, const uint8_t *state,
                              StatePurpose purpose) {
    const OwnState *own = find_own(saves, state);
    (own && purpose != STATE_FOR_PLAYER ? forget : keep)(saves);
    saves->guess_ticks = 0;
    if (own) {
        saves->loaded_score = own->loaded_score;
    } else {
        saves->loaded_score = score_to_beat(&app_shared(game->app)->session.match.state);
        saves->untouched = true;
        saves->guest_ticks = purpose == STATE_FOR_NETPLAY ? NETPLAY_QUIET_TICKS : 0;
    }
}

bool libretro_saves_warning(LibretroSaves *saves, Error *warning) {
    return store_warning(saves->store, warning);
}
