#include "app/routes.h"

#include <string.h>

/* A restart skips all but this much of the arrival. */
enum { RESTART_LEAD_TICKS = 10 };

Route route_title(Shared *shared) {
    if (shared->session.match.state.result != RESULT_NONE) {
        session_end(&shared->session);
    }
    store_refresh_progress(shared->store);
    showcase_start_usual(&shared->showcase, progress_furthest(shared->progress));
    shared_show(shared, &shared->showcase.match);
    viewer_close(&shared->viewer);
    return (Route){.starts = SCREEN_TITLE};
}

static Route enter_match(Shared *shared, bool started, const Error *error) {
    Session *session = &shared->session;

    if (!started) {
        notices_warn(&shared->notices, error->message);
        return route_title(shared);
    }
    shared_show(shared, &session->match);
    viewer_close(&shared->viewer);
    practice_begin(&shared->practice);
    rival_begin(&shared->rival, &session->match, shared->progress);
    return (Route){.starts = SCREEN_PLAY};
}

/* A match that is taken up in the middle waits for the player, with no fade. */
static Route enter_match_paused(Shared *shared, bool started, const Error *error) {
    Route route = enter_match(shared, started, error);
    if (started) {
        shared->fade = 0;
        route.opens = route_pause(shared).opens;
    }
    return route;
}

/* Keeps any unfinished match but a puzzle in the folder that is never pruned. */
static void set_aside(Shared *shared) {
    MatchSetup setup;
    if (session_unfinished(&shared->session, &setup) && !mode_of(setup)->puzzle &&
        session_set_aside(&shared->session)) {
        notices_say(&shared->notices,
                    string_format("%s waits in Replays", setup_label(setup).text).text);
    }
}

static Route play_with(Shared *shared, const Rules *rules, MatchSetup setup) {
    Error error;
    bool started = session_start(&shared->session, rules, setup, &error);
    return enter_match(shared, started, &error);
}

Route route_play(Shared *shared, MatchSetup setup) {
    if (puzzle_number(setup) > 0) {
        Puzzle puzzle;
        puzzle_built_in(&puzzle, puzzle_number(setup));
        return play_with(shared, &puzzle.rules, puzzle.setup);
    }
    return play_with(shared, rival_rules(&shared->rival, &shared->rules), setup);
}

Route route_play_next(Shared *shared, MatchSetup setup) {
    Rules rules = shared->session.match.given_rules; /* The new match writes over the last one. */
    return play_with(shared, &rules, setup);
}

/* A puzzle is too short to be worth the question. */
Route route_play_chosen(Shared *shared) {
    MatchSetup unfinished;
    bool asks = session_unfinished(&shared->session, &unfinished) && !mode_of(unfinished)->puzzle;
    return asks ? (Route){.opens = SCREEN_REPLACE} : route_play(shared, shared->chosen);
}

Route route_play_unasked(Shared *shared, MatchSetup setup) {
    set_aside(shared);
    return route_play(shared, setup);
}

Route route_play_puzzle_unasked(Shared *shared, const Puzzle *puzzle) {
    set_aside(shared);
    return play_with(shared, &puzzle->rules, puzzle->setup);
}

Route route_restart(Shared *shared) {
    Session *session = &shared->session;
    const MatchState *state = &session->match.state;
    Route route = route_play_next(shared, session->match.setup);
    shared->practice.speed.bar_ticks = 0; /* The player knows the keys by now. */
    while (session->running && state->phase == PHASE_ARRIVAL &&
           state->phase_until - state->now > RESTART_LEAD_TICKS) {
        session_tick(session, (Command){0});
    }
    return route;
}

Route route_restart_if_asked(Screen *screen, const InputTick *input) {
    return input_has(input->pressed, ACTION_RESTART) ? route_restart(screen->shared) : STAY;
}

/* The player hears of the limit on pauses before it costs anything, and once when it does. */
static void note_pause(Shared *shared) {
    Session *session = &shared->session;
    bool had_bests = session->recorder && session_sets_bests(session);
    session_note(session, NOTE_PAUSE);
    if (had_bests && session_pause_buffered(session)) {
        notices_say(&shared->notices, "Too many pauses: this run sets no best");
    } else if (had_bests && replay_pauses_left(recorder_replay(session->recorder)) <= 1) {
        notices_say(&shared->notices, "Pause less often, or this run sets no best");
    }
}

Route route_pause(Shared *shared) {
    note_pause(shared);
    return (Route){.opens = session_is_practice(&shared->session) ? SCREEN_TOOLS : SCREEN_PAUSE};
}

Route route_results(Shared *shared) {
    session_end(&shared->session);
    bool puzzle = mode_of(shared->session.match.setup)->puzzle;
    return (Route){.closes = true, .opens = puzzle ? SCREEN_SOLVED : SCREEN_RESULTS};
}

static Route resume(Shared *shared, Run run) {
    Session *session = &shared->session;
    Error error;
    bool ready = session->running || session_resume(session, run, &error);
    shared->practice.wanted = ready && session_is_practice(session);
    return enter_match_paused(shared, ready, &error);
}

Route route_continue(Shared *shared) {
    return resume(shared, shared->session.saved);
}

Route route_resume(Shared *shared, Run run) {
    Session *session = &shared->session;
    Run unfinished = session->running ? store_last_run(shared->store) : session->saved;
    if (strcmp(unfinished.name.text, run.name.text) != 0) {
        set_aside(shared);
    }
    return resume(shared, run);
}

Route route_watch(Shared *shared) {
    const Match *match = playback_match(shared->viewer.indexed->playback);
    shared_show(shared, match);
    rival_begin(&shared->rival, match, shared->progress);
    return (Route){.starts = SCREEN_WATCH};
}

Route route_take_over(Shared *shared) {
    Error error;
    shared->practice.wanted = true;
    bool started = session_take_over(&shared->session, &shared->viewer.indexed->replay,
                                     shared->shown->state.now, &error);
    return enter_match_paused(shared, started, &error);
}

Route route_leave_replay(Shared *shared) {
    if (!shared->viewer.from_list) {
        return (Route){.quits = true};
    }
    int32_t place = shared->viewer.list_place;
    return (Route){route_title(shared).starts, .opens = SCREEN_REPLAYS, .subject = place};
}
