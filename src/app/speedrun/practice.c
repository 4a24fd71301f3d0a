/* The tools of practice, and their keys. A tool that goes back cuts the recording too, so the
 * replay is always the one way that led here. */
#include "app/app_state.h"

#include <string.h>

enum { REWIND_TICKS = 2 };

void practice_begin(App *app) {
    Practice *practice = &app->runner.practice;
    const Match *match = &app->session.match;
    if (practice->wanted && !session_is_practice(&app->session)) {
        session_note(&app->session, NOTE_PRACTICE, app->time);
    }
    practice->tempo = (PlaybackSpeed){0};
    practice->pending = 0;
    replay_free(&practice->undone);
    for (int32_t i = 0; i < SAVE_STATE_COUNT; i++) {
        const Replay *saved = &practice->states[i].replay;
        if (saved->tick_count > 0 && (!setup_is_same_course(saved->setup, match->setup) ||
                                      rules_digest(&saved->rules) != rules_digest(&match->rules))) {
            replay_free(&practice->states[i].replay);
        }
    }
}

void practice_close(Practice *practice) {
    replay_free(&practice->undone);
    for (int32_t i = 0; i < SAVE_STATE_COUNT; i++) {
        replay_free(&practice->states[i].replay);
    }
}

void practice_freeze(App *app, bool frozen) {
    if (frozen && !app->runner.practice.tempo.frozen) {
        session_note(&app->session, NOTE_FRAME_ADVANCE, app->time);
        runner_show_bar(app);
    }
    app->runner.practice.tempo.frozen = frozen;
    app_touch(app);
}

void practice_shift_speed(App *app, int32_t steps) {
    PlaybackSpeed *tempo = &app->runner.practice.tempo;
    speed_shift(tempo, steps, SPEED_NORMAL);
    if (tempo->speed != SPEED_NORMAL) {
        session_note(&app->session, NOTE_SLOW_MOTION, app->time);
    }
    app_touch(app);
}

static void jump(App *app, const Replay *source, int32_t ticks, NoteKind why) {
    session_follow(&app->session, source, ticks, why);
    app->runner.practice.pending = 0;
    audio_silence(app->audio);
    app_touch(app);
}

/* Without the memory for a copy, going forward again has hands off. */
void practice_go_back(App *app, int32_t ticks) {
    Replay *undone = &app->runner.practice.undone;
    const Replay *run = recorder_replay(app->session.recorder);
    if (undone->tick_count < run->tick_count) {
        replay_free(undone);
        if (!replay_copy(undone, run)) {
            *undone = (Replay){0};
        }
    }
    jump(app, run, int_max(run->tick_count - ticks, 1), NOTE_REWIND);
}

void practice_go_forward(App *app, int32_t ticks) {
    Session *session = &app->session;
    const Replay *undone = &app->runner.practice.undone;
    session_note(session, NOTE_FRAME_ADVANCE, app->time);
    for (; ticks > 0 && !match_over(&session->match); ticks--) {
        Stamp now = session->match.state.now;
        session_tick(session, now < undone->tick_count ? undone->commands[now] : (Command){0},
                     app->time);
    }
    app_touch(app);
}

void practice_save(App *app) {
    Practice *practice = &app->runner.practice;
    Session *session = &app->session;
    SaveState saved = {.time = session->match.state.tally.ticks};
    if (!replay_copy(&saved.replay, recorder_replay(session->recorder))) {
        app_warn(app, "There is no memory left for a save state.");
        return;
    }
    memcpy(saved.splits, session->splits, sizeof saved.splits);
    replay_free(&practice->states[practice->slot].replay);
    practice->states[practice->slot] = saved;
    session_note(session, NOTE_SAVE_STATE, app->time);
    app_remark(app, string_format("Saved in slot %d", practice->slot + 1).text);
}

void practice_load(App *app) {
    Practice *practice = &app->runner.practice;
    const SaveState *saved = &practice->states[practice->slot];
    if (saved->replay.tick_count == 0) {
        app_remark(app, string_format("Slot %d is empty", practice->slot + 1).text);
        return;
    }
    replay_free(&practice->undone);
    memcpy(app->session.splits, saved->splits, sizeof saved->splits);
    jump(app, &saved->replay, saved->replay.tick_count, NOTE_SAVE_STATE);
}

/* A controller has no button to spare for stepping, so while frozen its Freeze does that. */
static Action step_action(const App *app) {
    return app_button(app, ACTION_STEP_FORWARD).text[0] != '\0' ? ACTION_STEP_FORWARD
                                                                : ACTION_FREEZE;
}

bool practice_take_keys(App *app, const InputTick *input) {
    int32_t shift =
        input_has(input->pressed, ACTION_FASTER) - input_has(input->pressed, ACTION_SLOWER);
    if (shift != 0) {
        practice_shift_speed(app, shift);
    }
    if (input_has(input->pressed, ACTION_SAVE_STATE)) {
        practice_save(app);
    }
    if (input_has(input->pressed, ACTION_LOAD_STATE)) {
        practice_load(app);
    } else if (input_has(input->held, ACTION_REWIND)) {
        practice_go_back(app, REWIND_TICKS);
    } else if (input_has(input->repeated, ACTION_STEP_BACK)) {
        practice_freeze(app, true);
        practice_go_back(app, 1);
    } else {
        return false;
    }
    return true;
}

static bool is_tick_due(App *app, const InputTick *input) {
    PlaybackSpeed *tempo = &app->runner.practice.tempo;
    bool steps = input_has(input->repeated, ACTION_STEP_FORWARD) ||
                 (tempo->frozen && input_has(input->repeated, step_action(app)));
    if (steps || input_has(input->pressed, ACTION_FREEZE)) {
        practice_freeze(app, steps || !tempo->frozen);
    }
    return steps || speed_take(tempo) > 0;
}

bool practice_tick(App *app, const InputTick *input, Command *command) {
    static const Action PRESSES[] = {ACTION_STRIKE, ACTION_RAISE, ACTION_DASH};
    static const Button BUTTONS[] = {BUTTON_STRIKE, BUTTON_RAISE, BUTTON_DASH};
    Practice *practice = &app->runner.practice;
    if (practice_take_keys(app, input)) {
        return false;
    }
    /* A tap between two slowed ticks must not be lost. */
    for (int32_t i = 0; i < COUNT_OF(PRESSES); i++) {
        practice->pending |= (uint8_t)(input_has(input->pressed, PRESSES[i]) ? BUTTONS[i] : 0);
    }
    if (!is_tick_due(app, input)) {
        return false;
    }
    command->buttons |= practice->pending;
    practice->pending = 0;
    if (practice->undone.tick_count > 0) {
        replay_free(&practice->undone);
    }
    return true;
}

ControlBar practice_bar(const App *app) {
    bool frozen = app->runner.practice.tempo.frozen;
    Action step = step_action(app);
    ControlBar bar = {0};
    if (input_device(app->input) == DEVICE_TOUCH) {
        return bar;
    }
    control_bar_add(&bar, app_button(app, ACTION_PAUSE), "Tools", MENU_NONE);
    if (frozen) {
        control_bar_add(&bar, app_button(app, step), "Step", MENU_NONE);
    }
    if (!frozen || step != ACTION_FREEZE) {
        control_bar_add(&bar, app_button(app, ACTION_FREEZE), frozen ? "Go" : "Freeze", MENU_NONE);
    }
    control_bar_add(&bar, app_button(app, ACTION_REWIND), "Rewind", MENU_NONE);
    if (!frozen) {
        control_bar_add(&bar, app_button(app, ACTION_SAVE_STATE), "Save", MENU_NONE);
        control_bar_add(&bar, app_button(app, ACTION_LOAD_STATE), "Load", MENU_NONE);
    }
    return bar;
}
