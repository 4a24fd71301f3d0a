/* A match in play: devices to commands, and the device's own prompts over the standard view. */
#include "app/app_state.h"

#include "bot/auto_aim.h"
#include "ui/art.h"

static const struct {
    uint8_t strength, ticks;
} RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_STRIKE] = {110, 6},      [EVENT_CHUNK_GROANS] = {60, 24}, [EVENT_CHUNK_FELL] = {170, 16},
    [EVENT_PLAYER_HURT] = {200, 8}, [EVENT_PLAYER_FELL] = {255, 24}, [EVENT_HEART_HURT] = {140, 10},
    [EVENT_MATCH_LOST] = {255, 45},
};

static void ask_for_rumble(AppRequests *requests, const MatchState *state) {
    for (int32_t i = 0; i < state->event_count; i++) {
        uint8_t kind = state->events[i].kind;
        requests->rumble = int_max(requests->rumble, RUMBLES[kind].strength);
        requests->rumble_ticks = int_max(requests->rumble_ticks, RUMBLES[kind].ticks);
    }
}

static Command command_for(App *app, const InputTick *input) {
    const Match *match = &app->session.match;
    if (app->pilot) {
        return app->pilot(app->pilot_user, match);
    }
    Command command = input->command;
    if (input->aim == AIM_AUTO || app_setting(app, SETTING_AUTO_AIM)) {
        session_note(&app->session, NOTE_AUTO_AIM, app->time);
        return auto_aim(match, command);
    }
    if (input->aim == AIM_POINTER && app->drawn) {
        Point point = {input->pointer.x * SUBPIXEL + SUBPIXEL / 2,
                       input->pointer.y * SUBPIXEL + SUBPIXEL / 2};
        Vec2 target = scene_ground_at(picture_scene(app->picture), point);
        command.aiming = true;
        command.aim = direction_nearest(vec2_angle(vec2_sub(target, match->state.player.position)));
    }
    return command;
}

static void play_on(App *app, const InputTick *input) {
    Session *session = &app->session;
    Command command = command_for(app, input);
    if (session_is_practice(session) && !practice_tick(app, input, &command)) {
        return;
    }
    session_tick(session, command, app->time);
    app->heard = &session->match.state;
    if (app_setting(app, SETTING_RUMBLE)) {
        ask_for_rumble(&app->requests, app->heard);
    }
    app_touch(app);
}

/* Practice that is over stops at the tools, since it can still be rewound. */
static void tick(App *app, const InputTick *input) {
    Session *session = &app->session;
    bool over = match_over(&session->match);
    if (over && !session_is_practice(session)) {
        session_end(session);
        screen_open(app, SCREEN_RESULTS, 0);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        app_go_restart(app);
    } else if (over || input->lost || input_has(input->pressed, ACTION_PAUSE)) {
        app_go_pause(app);
        audio_play_menu(app->audio, MENU_SOUND_BACK);
    } else {
        play_on(app, input);
    }
}

/* A key cap on top of the HUD's prompt, naming the button that it speaks of. */
static void draw_prompt_key(const App *app, const UiCanvas *ui) {
    static const Action TAUGHT[PROMPT_COUNT] = {
        [PROMPT_CUT] = ACTION_STRIKE,     [PROMPT_AIM] = ACTION_STRIKE,
        [PROMPT_RAISE] = ACTION_RAISE,    [PROMPT_DASH] = ACTION_DASH,
        [PROMPT_CONFIRM] = ACTION_STRIKE,
    };
    Prompt prompt = hud_prompt(app->shown);
    Action action = TAUGHT[prompt];
    if (action == ACTION_UP && prompt != PROMPT_WALK) {
        return;
    }
    Device device = input_device(app->input);
    int32_t cache_key[] = {(int32_t)prompt, (int32_t)device};
    if (!app_overlay(ui, OVERLAY_KEYS, cache_key, COUNT_OF(cache_key))) {
        return;
    }
    ControlName key = prompt == PROMPT_WALK ? app_walking_keys(app) : app_button(app, action);
    if (key.text[0] != '\0') {
        Rect box = hud_prompt_box(ui, prompt);
        ui_key(ui, rect_centre_x(box) - ui_key_width(ui, key.text) / 2, box.top - 8, key.text);
    }
}

static void draw_touch_controls(const App *app, const UiCanvas *ui) {
    static const char *const ICONS[TOUCH_PART_COUNT] = {"",         ICON_PAD,  ICON_STRIKE,
                                                        ICON_RAISE, ICON_DASH, ICON_PAUSE};
    for (int32_t part = 0; part < TOUCH_PART_COUNT; part++) {
        TouchCircle circle = input_touch_circle(app->input, (TouchPart)part);
        int32_t cache_key[] = {circle.x, circle.y, circle.radius, circle.held};
        if (app_overlay(ui, OVERLAY_TOUCH + part, cache_key, COUNT_OF(cache_key))) {
            Colour colour = circle.held ? ui->theme->gold : ui->theme->text;
            art_disc(ui, circle.x, circle.y, circle.radius, colour);
            ui_text(ui, circle.x / ui->scale, circle.y / ui->scale - 3, ICONS[part],
                    (TextStyle){colour, .align = ALIGN_CENTRE, .outlined = true});
        }
    }
}

static void draw(const App *app, const UiCanvas *ui, Rect box) {
    (void)box;
    if (app->shown->state.phase != PHASE_PLAY) {
        return;
    }
    if (input_device(app->input) == DEVICE_TOUCH) {
        draw_touch_controls(app, ui);
    } else {
        draw_prompt_key(app, ui);
    }
}

const Screen PLAY_SCREEN = {"play", BACKDROP_MATCH, CONTEXT_PLAY, .tick = tick, .draw = draw};
