/* The ways between the title and a match. */
#include "app/app_state.h"

/* A restart skips all but this much of the arrival. */
enum { RESTART_LEAD_TICKS = 10 };

void app_go_title(App *app) {
    if (app->session.running && app->session.match.state.result != RESULT_NONE) {
        session_end(&app->session);
    }
    int32_t island = progress_furthest(app->progress);
    showcase_start(&app->showcase, &app->rules, island,
                   app->rules.islands[island - 1].campaign_seed);
    screen_start(app, SCREEN_TITLE, &app->showcase.match);
    watch_close(&app->runner.watch);
}

static bool enter_match(App *app, bool started, const Error *error) {
    app->has_saved = false;
    if (started) {
        screen_start(app, SCREEN_PLAY, &app->session.match);
        runner_enter_match(app);
    } else {
        app_warn(app, error->message);
        app_go_title(app);
    }
    return started;
}

void app_go_play(App *app, MatchSetup setup) {
    Error error;
    enter_match(app, session_start(&app->session, &app->rules, setup, app->time, &error), &error);
}

void app_go_restart(App *app) {
    Session *session = &app->session;
    const MatchState *state = &session->match.state;
    app_go_play(app, session->match.setup);
    app->runner.bar_ticks = 0; /* the keys are known by now */
    while (session->running && state->phase == PHASE_ARRIVAL &&
           state->phase_until - state->now > RESTART_LEAD_TICKS) {
        session_tick(session, (Command){0}, app->time);
    }
}

void app_set_aside(App *app) {
    Session *session = &app->session;
    MatchSetup setup;
    if (!app_unfinished(app, &setup)) {
        return;
    }
    Run run = app->saved;
    if (session->running) {
        session_end(session);
        run = session->run;
    }
    app->has_saved = false;
    if (run.number > 0 && run.shelf == FOLDER_RECENT) {
        store_move_run(app->store, &run, FOLDER_SAVED);
        app_remark(app, string_format("%s waits in Replays", app_setup_name(setup).text).text);
    }
}

void app_go_take_over(App *app, const Replay *replay, int32_t ticks) {
    Error error;
    app->runner.practice.wanted = true;
    if (enter_match(app, session_take_over(&app->session, replay, ticks, app->time, &error),
                    &error)) {
        app->fade = 0;
        app_go_pause(app);
    }
}

void app_go_pause(App *app) {
    session_note(&app->session, NOTE_PAUSE, app->time);
    screen_open(app, session_is_practice(&app->session) ? SCREEN_TOOLS : SCREEN_PAUSE, 0);
}

bool app_unfinished(const App *app, MatchSetup *setup) {
    *setup = app->session.running ? app->session.match.setup : app->saved.setup;
    return app->session.running || app->has_saved;
}

void app_go_chosen(App *app) {
    MatchSetup unfinished;
    if (app_unfinished(app, &unfinished)) {
        screen_open(app, SCREEN_REPLACE, 0);
    } else {
        app_go_play(app, app->chosen);
    }
}

void app_go_continue(App *app) {
    Error error;
    bool ready =
        app->session.running || session_resume(&app->session, &app->saved, app->time, &error);
    app->runner.practice.wanted = ready && session_is_practice(&app->session);
    if (enter_match(app, ready, &error)) {
        app->fade = 0;
        app_go_pause(app);
    }
}

void app_go_resume(App *app, Run run) {
    Run waiting;
    if (!store_saved_match(app->store, &waiting) || waiting.number != run.number ||
        waiting.shelf != run.shelf) {
        app_set_aside(app);
    }
    app->saved = run;
    app_go_continue(app);
}

ShortString app_setup_name(MatchSetup setup) {
    static const char *const PREFIXES[MODE_COUNT] = {
        [MODE_ISLAND] = "", [MODE_DAILY] = "Daily ", [MODE_ENDLESS] = "Endless "};
    if (setup.mode == MODE_CAMPAIGN) {
        return string_of("Campaign");
    }
    return string_format("%s%s", PREFIXES[setup.mode], level_name(setup.island));
}
