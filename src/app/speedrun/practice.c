#include "app/speedrun/practice.h"

#include <string.h>

enum { REWIND_TICKS = 2 };

void practice_begin(Practice *practice) {
    const Match *match = &practice->session->match;
    if (practice->wanted && !session_is_practice(practice->session)) {
        session_note(practice->session, NOTE_PRACTICE);
    }
    practice->speed = (PlaybackSpeed){
        .bar_ticks = session_is_practice(practice->session) ? CONTROL_BAR_TICKS : 0};
    practice->pending = 0;
    replay_free(&practice->undone);
    for (int32_t i = 0; i < SAVE_STATE_COUNT; i++) {
        const Replay *saved = &practice->states[i].replay;
        if (saved->tick_count > 0 &&
            (!setup_is_same_course(saved->setup, match->setup) ||
             rules_digest(&saved->rules) != rules_digest(&match->given_rules))) {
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

void practice_freeze(Practice *practice, bool frozen) {
    if (frozen && !practice->speed.frozen) {
        session_note(practice->session, NOTE_FRAME_ADVANCE);
        practice->speed.bar_ticks = CONTROL_BAR_TICKS;
    }
    practice->speed.frozen = frozen;
}

void practice_shift_speed(Practice *practice, int32_t steps) {
    PlaybackSpeed *speed = &practice->speed;
    speed_shift(speed, steps, SPEED_NORMAL);
    if (speed->level != SPEED_NORMAL) {
        session_note(practice->session, NOTE_SLOW_MOTION);
    }
}

static void jump(Practice *practice, const Replay *source, int32_t ticks, NoteKind why) {
    session_follow(practice->session, source, ticks, why);
    practice->pending = 0;
    audio_silence(practice->audio);
}

/* If there is no memory for the copy, going forward again runs with no input. */
void practice_go_back(Practice *practice, int32_t ticks) {
    Replay *undone = &practice->undone;
    const Replay *run = recorder_replay(practice->session->recorder);
    if (undone->tick_count < run->tick_count) {
        replay_free(undone);
        if (!replay_copy(undone, run)) {
            *undone = (Replay){0};
        }
    }
    jump(practice, run, int_max(run->tick_count - ticks, 1), NOTE_REWIND);
}

void practice_go_forward(Practice *practice, int32_t ticks) {
    Session *session = practice->session;
    const Replay *undone = &practice->undone;
    session_note(session, NOTE_FRAME_ADVANCE);
    for (; ticks > 0 && !match_over(&session->match); ticks--) {
        Stamp now = session->match.state.now;
        session_tick(session, now < undone->tick_count ? undone->commands[now] : (Command){0});
    }
}

void practice_save(Practice *practice) {
    Session *session = practice->session;
    SaveState saved = {.time = session->match.state.tally.ticks};
    if (!replay_copy(&saved.replay, recorder_replay(session->recorder))) {
        notices_warn(practice->notices, "There is no memory left for a save state.");
        return;
    }
    memcpy(saved.splits, session->splits, sizeof saved.splits);
    replay_free(&practice->states[practice->slot].replay);
    practice->states[practice->slot] = saved;
    session_note(session, NOTE_SAVE_STATE);
    notices_say(practice->notices, string_format("Saved in slot %d", practice->slot + 1).text);
}

void practice_load(Practice *practice) {
    const SaveState *saved = &practice->states[practice->slot];
    if (saved->replay.tick_count == 0) {
        notices_say(practice->notices, string_format("Slot %d is empty", practice->slot + 1).text);
        return;
    }
    replay_free(&practice->undone);
    memcpy(practice->session->splits, saved->splits, sizeof saved->splits);
    jump(practice, &saved->replay, saved->replay.tick_count, NOTE_SAVE_STATE);
}

bool practice_take_keys(Practice *practice, const InputTick *input) {
    int32_t shift =
        input_has(input->pressed, ACTION_FASTER) - input_has(input->pressed, ACTION_SLOWER);
    if (shift != 0) {
        practice_shift_speed(practice, shift);
    }
    if (input_has(input->pressed, ACTION_SAVE_STATE)) {
        practice_save(practice);
    }
    if (input_has(input->pressed, ACTION_LOAD_STATE)) {
        practice_load(practice);
    } else if (input_has(input->held, ACTION_REWIND)) {
        practice_go_back(practice, REWIND_TICKS);
    } else if (input_has(input->repeated, ACTION_STEP_BACK)) {
        practice_freeze(practice, true);
        practice_go_back(practice, 1);
    } else {
        return false;
    }
    return true;
}

static bool is_tick_due(Practice *practice, const InputTick *input, Action step) {
    PlaybackSpeed *speed = &practice->speed;
    bool steps = input_has(input->repeated, ACTION_STEP_FORWARD) ||
                 (speed->frozen && input_has(input->repeated, step));
    if (steps || input_has(input->pressed, ACTION_FREEZE)) {
        practice_freeze(practice, steps || !speed->frozen);
    }
    return steps || speed_take(speed) > 0;
}

bool practice_tick(Practice *practice, const InputTick *input, Action step, Command *command) {
    if (practice_take_keys(practice, input)) {
        return false;
    }
    /* A tap between two slowed ticks must not be lost. */
    practice->pending |= input_buttons(input->pressed);
    if (!is_tick_due(practice, input, step)) {
        return false;
    }
    command->buttons |= practice->pending;
    practice->pending = 0;
    if (practice->undone.tick_count > 0) {
        replay_free(&practice->undone);
    }
    return true;
}
