#include "app/app_state.h"

#include <string.h>

void runner_close(Runner *runner) {
    watch_close(&runner->watch);
    practice_close(&runner->practice);
    run_list_free(&runner->browser.list);
    ghost_close(&runner->ghost);
    readout_close(&runner->readout);
}

void runner_choose(App *app, bool practice) {
    app->runner.practice.wanted = practice;
    if (ghost_was_picked(&app->runner.ghost)) {
        ghost_close(&app->runner.ghost);
    }
}

bool runner_pick_ghost(App *app, const char *path, const Rules *rules, MatchSetup *setup,
                       Error *error) {
    if (!ghost_open(&app->runner.ghost, path, rules, error)) {
        return false;
    }
    *setup = app->runner.ghost.indexed->replay.setup;
    return true;
}

static void find_bests(App *app) {
    Runner *runner = &app->runner;
    const Match *match = app->shown;
    bool standard =
        runner->watch.indexed ? rules_may_set_bests(&match->rules) : app->session.standard;
    const Record *record = progress_find(app->progress, match->setup);
    runner->against = record && standard && match->setup.skipped_waves == 0 ? *record : (Record){0};
    if (ghost_was_picked(&runner->ghost) && ghost_suits(&runner->ghost, match)) {
        const IndexedReplay *rival = runner->ghost.indexed;
        runner->against.split_count = rival->split_count;
        memcpy(runner->against.splits, rival->splits, sizeof rival->splits);
    }
}

void runner_enter_match(App *app) {
    Runner *runner = &app->runner;
    if (app->shown == &app->session.match) {
        watch_close(&runner->watch);
        practice_begin(app);
    }
    find_bests(app);
    runner->best_sought = false;
    runner->ghost.shown = false;
    runner->bar_ticks =
        runner->watch.indexed || session_is_practice(&app->session) ? CONTROL_BAR_TICKS : 0;
}

/* The best run stays loaded from one attempt to the next, so that a restart reads no file. */
static void seek_best_ghost(App *app) {
    Runner *runner = &app->runner;
    Ghost *ghost = &runner->ghost;
    const RunName *name = &runner->against.best_run;
    runner->best_sought = true;
    if (ghost_was_picked(ghost) ? ghost_suits(ghost, app->shown)
                                : strcmp(ghost->best_run.text, name->text) == 0) {
        return;
    }
    ghost_close(ghost);
    Error error;
    if (name->text[0] == '\0') {
        return;
    }
    Path path = store_run_path(app->store, FOLDER_BEST, name);
    if (ghost_open(ghost, path.text, &app->shown->rules, &error)) {
        ghost->best_run = *name;
    } else {
        app_warn(app, error.message);
    }
}

void runner_tick(App *app) {
    Runner *runner = &app->runner;
    bool in_match = app->shown != &app->showcase.match;
    bool races_best = app->shown == &app->session.match && app_setting(app, SETTING_GHOST);
    if (races_best && !runner->best_sought) {
        seek_best_ghost(app);
    }
    runner->ghost.shown = false;
    if (in_match && (races_best || ghost_was_picked(&runner->ghost))) {
        ghost_follow(&runner->ghost, app->shown);
    }
    bool bar_shown = runner->bar_ticks > 0 && app_screen(app)->backdrop == BACKDROP_MATCH;
    if (bar_shown && --runner->bar_ticks == 0) {
        app_touch(app);
    }
}

bool runner_holds_still(const App *app) {
    const Runner *runner = &app->runner;
    if (runner->watch.indexed) {
        return runner->watch.tempo.frozen || app_top(app)->id != SCREEN_WATCH;
    }
    return screen_is_open(app, SCREEN_TOOLS) || (app_playing(app) && runner->practice.tempo.frozen);
}

void runner_show_bar(App *app) {
    if (app->runner.bar_ticks == 0) {
        app_touch(app);
    }
    app->runner.bar_ticks = CONTROL_BAR_TICKS;
}

Race runner_race(const App *app) {
    const IndexedReplay *indexed = app->runner.watch.indexed;
    return (Race){app->shown, indexed ? indexed->splits : app->session.splits,
                  &app->runner.against};
}

AppTimer app_timer(const App *app) {
    const Session *session = &app->session;
    bool aside = app->runner.watch.indexed || (session->running && session_is_practice(session));
    AppTimer timer = {.wanted = !aside && app_setting(app, SETTING_LIVESPLIT)};
    if (session_counts(session) && !session_resumed(session) &&
        session->match.state.tally.ticks > 0) {
        timer.attempt = session->serial;
        timer.ticks = session->match.state.tally.ticks;
        timer.split_count = session->split_count;
        timer.splits = session->splits;
    }
    return timer;
}
