#include "app/speedrun/rival.h"

#include <string.h>

static bool was_picked(const Ghost *ghost) {
    return ghost->indexed && ghost->best_run.text[0] == '\0';
}

bool rival_pick(Rival *rival, const char *path, const Rules *rules, bool required, Error *error) {
    Ghost *ghost = &rival->ghost;
    ghost_close(ghost);
    ghost->indexed = indexed_replay_open(path, 0, error);
    Ruleset ruleset = RULESET_NEWEST;
    rival->rules = *rules;
    if (ghost->indexed && !required && ruleset_find(&ghost->indexed->replay.rules, &ruleset)) {
        ruleset_load(&rival->rules, ruleset);
    }
    return ghost_check_rules(ghost, path, &rival->rules, error);
}

const Rules *rival_rules(const Rival *rival, const Rules *usual) {
    return was_picked(&rival->ghost) ? &rival->rules : usual;
}

void rival_begin(Rival *rival, const Match *match, const Progress *progress) {
    Ruleset ruleset = RULESET_NEWEST;
    const Record *record = ruleset_find(&match->given_rules, &ruleset)
                               ? progress_find(progress, ruleset, match->setup)
                               : NULL;
    rival->against = record && match->setup.skipped_waves == 0 ? *record : (Record){0};
    if (was_picked(&rival->ghost) && ghost_suits(&rival->ghost, match->setup)) {
        const IndexedReplay *picked = rival->ghost.indexed;
        rival->against.split_count = picked->split_count;
        memcpy(rival->against.splits, picked->splits, sizeof picked->splits);
    }
    rival->best_sought = false;
}

/* The best run stays loaded from one attempt to the next, so that a restart reads no file. */
static void load_best_ghost(Rival *rival, const Match *match, Store *store, Notices *notices) {
    Ghost *ghost = &rival->ghost;
    const RunName *name = &rival->against.best_run;
    if (was_picked(ghost) ? ghost_suits(ghost, match->setup)
                          : strcmp(ghost->best_run.text, name->text) == 0) {
        return;
    }
    ghost_close(ghost);
    if (name->text[0] == '\0') {
        return;
    }
    Error error;
    if (ghost_open(ghost, store_run_path(store, FOLDER_BEST, name).text, &match->given_rules,
                   &error)) {
        ghost->best_run = *name;
    } else {
        notices_warn(notices, error.message);
    }
}

void rival_follow(Rival *rival, const Match *match, bool races_best, Store *store,
                  Notices *notices) {
    if (races_best && !rival->best_sought) {
        rival->best_sought = true;
        load_best_ghost(rival, match, store, notices);
    }
    rival->ghost.shown = false;
    if (races_best || was_picked(&rival->ghost)) {
        ghost_follow(&rival->ghost, match);
    }
}

void rival_drop_picked(Rival *rival) {
    if (was_picked(&rival->ghost)) {
        ghost_close(&rival->ghost);
    }
}
