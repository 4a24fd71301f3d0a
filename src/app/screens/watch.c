/* Watching a replay, with the controls of a video player. The state is a bool that is true while
 * the pointer drags along the timeline. */
#include "app/screens/watch.h"

#include "app/routes.h"

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, REWIND_TICKS = 2 };

ControlBar watch_bar(const Shared *shared) {
    bool frozen = shared->viewer.speed.frozen;
    ControlBar bar = {.indexed = shared->viewer.indexed};
    control_bar_add(&bar, menu_button(shared, MENU_ACCEPT), frozen ? "Play" : "Pause", MENU_ACCEPT);
    control_bar_add(&bar, (ControlName){ICON_LEFT}, "", MENU_LEFT);
    control_bar_add(&bar, (ControlName){ICON_RIGHT}, frozen ? "Step" : "Seek", MENU_RIGHT);
    control_bar_add(&bar, (ControlName){ICON_DOWN}, "", MENU_DOWN);
    control_bar_add(&bar, (ControlName){ICON_UP}, "Speed", MENU_UP);
    control_bar_add(&bar, menu_button(shared, MENU_BACK), "Menu", MENU_BACK);
    return bar;
}

/* Drags along the timeline, and returns the press that a click stands for. */
static MenuPress follow_pointer(Shared *shared, const Pointer *pointer, bool *dragging) {
    *dragging &= pointer->held;
    if (!pointer->clicked && !(*dragging && pointer->moved)) {
        return MENU_NONE;
    }
    UiCanvas ui = shared_ui(shared);
    ControlBar bar = watch_bar(shared);
    control_bar_lay_out(&bar, &ui);
    int32_t x = pointer->x / ui.scale;
    int32_t y = pointer->y / ui.scale;
    bool hidden = shared->clean || shared->viewer.speed.bar_ticks == 0;
    if (pointer->clicked && (hidden || y < bar.band.top)) {
        return MENU_ACCEPT;
    }
    *dragging |= y < bar.timeline.bottom;
    if (*dragging) {
        viewer_seek(&shared->viewer, control_bar_ticks_at(&bar, x));
        return MENU_NONE;
    }
    return control_bar_press_at(&bar, x, y);
}

static int32_t either(bool back, bool forward) {
    return forward - back;
}

/* A step freezes the replay. A skip leaves it playing or frozen, as it was. */
static void move_about(Viewer *viewer, int32_t now, const InputTick *input, MenuPress press) {
    int32_t across = either(press == MENU_LEFT, press == MENU_RIGHT);
    int32_t steps = either(input_has(input->repeated, ACTION_STEP_BACK),
                           input_has(input->repeated, ACTION_STEP_FORWARD)) -
                    input->pointer.wheel;
    if (steps != 0) {
        viewer->speed.frozen = true;
        viewer_seek(viewer, now + steps);
    } else if (across != 0) {
        viewer_seek(viewer, now + across * (viewer->speed.frozen ? 1 : SKIP_TICKS));
    } else if (input->digit != 0) {
        viewer_seek(viewer, playback_length(viewer->indexed->playback) * (input->digit - '0') / 10);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        viewer_seek(viewer, 1);
    } else if (input_has(input->held, ACTION_REWIND)) {
        viewer_seek(viewer, now - REWIND_TICKS);
    }
}

static void set_speed(Viewer *viewer, Stamp now, const InputTick *input, MenuPress press) {
    PlaybackSpeed *speed = &viewer->speed;
    int32_t shift = either(press == MENU_DOWN || input_has(input->pressed, ACTION_SLOWER),
                           press == MENU_UP || input_has(input->pressed, ACTION_FASTER));
    bool toggled = press == MENU_ACCEPT || input_has(input->pressed, ACTION_FREEZE) ||
                   input_has(input->pressed, ACTION_PAUSE);
    if (shift != 0 || toggled) {
        speed_shift(speed, shift, SPEED_FASTEST);
        speed->frozen = toggled && !speed->frozen;
    }
    if (toggled && !speed->frozen && now == playback_length(viewer->indexed->playback)) {
        viewer_seek(viewer, 1);
    }
}

static void play_on(Shared *shared) {
    PlaybackSpeed *speed = &shared->viewer.speed;
    for (int32_t due = speed_take(speed); due > 0; due--) {
        if (playback_step(shared->viewer.indexed->playback)) {
            shared->heard = &shared->shown->state;
        } else {
            speed->frozen = true;
            speed->bar_ticks = CONTROL_BAR_TICKS;
        }
    }
}

static Route open_menu(Shared *shared, bool at_take_over) {
    audio_play_menu(shared->audio, MENU_SOUND_BACK);
    return (Route){.opens = SCREEN_WATCH_MENU, .subject = at_take_over};
}

static Route tick(Screen *screen, const InputTick *input) {
    Shared *shared = screen->shared;
    bool *dragging = (bool *)screen->state;
    MenuPress clicked = follow_pointer(shared, &input->pointer, dragging);
    MenuPress press = clicked != MENU_NONE ? clicked : input->menu;
    if (press == MENU_BACK) {
        return shared->clean ? route_leave_replay(shared) : open_menu(shared, false);
    }
    if (input_has(input->pressed, ACTION_TAKE_OVER) && !shared->clean) {
        MatchSetup unfinished;
        return session_unfinished(&shared->session, &unfinished) ? open_menu(shared, true)
                                                                 : route_take_over(shared);
    }
    const MatchState *state = &shared->shown->state;
    Stamp before = state->now;
    move_about(&shared->viewer, state->now, input, press);
    set_speed(&shared->viewer, state->now, input, press);
    if (state->now == before && !*dragging) {
        play_on(shared);
    }
    if ((press != MENU_NONE && press != MENU_ERASE) || input->pointer.moved || input->digit) {
        shared->viewer.speed.bar_ticks = CONTROL_BAR_TICKS;
    }
    return STAY;
}

static void draw(const Screen *screen, const UiCanvas *ui, Rect box) {
    (void)box;
    ControlBar bar = watch_bar(screen->shared);
    panels_draw(screen->shared, ui, "Replay", &screen->shared->viewer.speed, &bar);
}

const ScreenKind WATCH_SCREEN = {"watch", BACKDROP_MATCH, .tick = tick, .draw = draw};
