/* A match in play: devices to commands, and the device's own prompts over the standard view. */
#include "app/overlay.h"
#include "app/puzzle_keys.h"
#include "app/routes.h"
#include "app/speedrun/panels.h"

#include "bot/auto_aim.h"
#include "match/expedition.h"
#include "ui/art.h"

static bool is_puzzle(const Shared *shared) {
    return mode_of(shared->session.match.setup)->puzzle;
}

static bool has_lure(const Shared *shared) {
    return !is_puzzle(shared) && shared->session.match.rules.lure.life_ms > 0;
}

static Command command_for(Shared *shared, const InputTick *input) {
    const Match *match = &shared->session.match;
    if (shared->pilot) {
        return shared->pilot(shared->pilot_user, match);
    }
    Command command = input->command;
    /* Auto-aim takes the greedy cut, which a puzzle is made to defeat. */
    if (!is_puzzle(shared) && (input->aim == AIM_AUTO || setting_of(shared, SETTING_AUTO_AIM))) {
        session_note(&shared->session, NOTE_AUTO_AIM);
        return auto_aim(match, command);
    }
    if (input->aim == AIM_POINTER && shared->scene) {
        Point point = {input->pointer.x * SUBPIXEL + SUBPIXEL / 2,
                       input->pointer.y * SUBPIXEL + SUBPIXEL / 2};
        Vec2 target = scene_ground_at(shared->scene, point);
        command.aiming = true;
        command.aim = direction_nearest(vec2_angle(vec2_sub(target, match->state.player.position)));
    }
    return command;
}

/* A controller has no button to spare for stepping, so its Freeze button steps a frozen match. */
static Action step_action(const Shared *shared) {
    return action_button(shared, ACTION_STEP_FORWARD).text[0] != '\0' ? ACTION_STEP_FORWARD
                                                                      : ACTION_FREEZE;
}

/* Practice that is over stops at the tools, because it can still be rewound. */
static Route tick(Screen *screen, const InputTick *input) {
    Shared *shared = screen->shared;
    Session *session = &shared->session;
    input_offer_lure(shared->input, has_lure(shared));
    bool over = match_over(&session->match);
    if (over && !session_is_practice(session)) {
        return route_results(shared);
    }
    if (input_has(input->pressed, ACTION_RESTART)) {
        return route_restart(shared);
    }
    if (over || input->lost || input_has(input->pressed, ACTION_PAUSE)) {
        audio_play_menu(shared->audio, MENU_SOUND_BACK);
        return route_pause(shared);
    }
    if (expedition_awaits_choice(&session->match)) {
        return (Route){.opens = SCREEN_DESTINATION};
    }
    Command command = command_for(shared, input);
    if (!session_is_practice(session) ||
        practice_tick(&shared->practice, input, step_action(shared), &command)) {
        session_tick(session, command);
        shared->heard = &session->match.state;
    }
    return STAY;
}

/* A key cap on top of the HUD's prompt names the button that the prompt speaks of. */
static void draw_prompt_key(const Shared *shared, const UiCanvas *ui) {
    static const Action TAUGHT[PROMPT_COUNT] = {
        [PROMPT_CUT] = ACTION_STRIKE,     [PROMPT_AIM] = ACTION_STRIKE,
        [PROMPT_RAISE] = ACTION_RAISE,    [PROMPT_DASH] = ACTION_DASH,
        [PROMPT_CONFIRM] = ACTION_STRIKE, [PROMPT_LURE] = ACTION_LURE,
        [PROMPT_HOLD] = ACTION_STRIKE,    [PROMPT_RELEASE] = ACTION_STRIKE,
        [PROMPT_HEAVE] = ACTION_RAISE,    [PROMPT_RETRY] = ACTION_STRIKE,
    };
    Prompt prompt = hud_prompt(shared->shown);
    Action action = TAUGHT[prompt];
    bool walks = prompt == PROMPT_WALK || prompt == PROMPT_CAPE;
    if (action == ACTION_UP && !walks) {
        return;
    }
    Device device = input_device(shared->input);
    Rect box = hud_prompt_box(ui, shared->shown);
    int32_t cache_key[] = {(int32_t)prompt, (int32_t)device, box.left, box.top};
    if (!overlay_item(ui, OVERLAY_KEYS, cache_key, COUNT_OF(cache_key))) {
        return;
    }
    ControlName key = walks ? walking_keys(shared) : action_button(shared, action);
    if (key.text[0] != '\0') {
        ui_key(ui, rect_centre_x(box) - ui_key_width(ui, key.text) / 2, box.top - 8, key.text);
    }
}

static void draw_touch_controls(const Shared *shared, const UiCanvas *ui) {
    static const char *const ICONS[TOUCH_PART_COUNT] = {
        "", ICON_PAD, ICON_STRIKE, ICON_RAISE, ICON_DASH, ICON_LURE, ICON_PAUSE};
    for (int32_t part = 0; part < TOUCH_PART_COUNT; part++) {
        if (part == TOUCH_LURE && !has_lure(shared)) {
            continue;
        }
        TouchCircle circle = input_touch_circle(shared->input, (TouchPart)part);
        int32_t cache_key[] = {circle.x, circle.y, circle.radius, circle.held};
        if (overlay_item(ui, OVERLAY_TOUCH + part, cache_key, COUNT_OF(cache_key))) {
            Colour colour = circle.held ? ui->theme->gold : ui->theme->text;
            art_disc(ui, circle.x, circle.y, circle.radius, colour);
            ui_text(ui, circle.x / ui->scale, circle.y / ui->scale - 3, ICONS[part],
                    (TextStyle){colour, .align = ALIGN_CENTRE, .outlined = true});
        }
    }
}

static void add_practice_keys(const Shared *shared, ControlBar *bar) {
    bool frozen = shared->practice.speed.frozen;
    Action step = step_action(shared);
    control_bar_add(bar, action_button(shared, ACTION_PAUSE), "Tools", MENU_NONE);
    if (frozen) {
        control_bar_add(bar, action_button(shared, step), "Step", MENU_NONE);
    }
    if (!frozen || step != ACTION_FREEZE) {
        control_bar_add(bar, action_button(shared, ACTION_FREEZE), frozen ? "Go" : "Freeze",
                        MENU_NONE);
    }
    control_bar_add(bar, action_button(shared, ACTION_REWIND), "Rewind", MENU_NONE);
    if (!frozen) {
        control_bar_add(bar, action_button(shared, ACTION_SAVE_STATE), "Save", MENU_NONE);
        control_bar_add(bar, action_button(shared, ACTION_LOAD_STATE), "Load", MENU_NONE);
    }
}

/* A touch screen gets no control bar, because its pause button leads to the tools. */
static void draw(const Screen *screen, const UiCanvas *ui, Rect box) {
    (void)box;
    const Shared *shared = screen->shared;
    bool touched = input_device(shared->input) == DEVICE_TOUCH;
    if (shared->shown->state.phase == PHASE_PLAY || match_offers_retry(shared->shown)) {
        (touched ? draw_touch_controls : draw_prompt_key)(shared, ui);
    }
    bool practice = session_is_practice(&shared->session);
    if (is_puzzle(shared) && shared->shown->state.phase == PHASE_PLAY) {
        puzzle_keys_draw(shared, ui);
    }
    ControlBar bar = {0};
    if (practice && !touched) {
        add_practice_keys(shared, &bar);
    }
    panels_draw(shared, ui, practice ? "Practice" : NULL, &shared->practice.speed, &bar);
}

const ScreenKind PLAY_SCREEN = {.name = "play",
                                .backdrop = BACKDROP_MATCH,
                                .context = CONTEXT_PLAY,
                                .tick = tick,
                                .draw = draw,
                                .saved_over = SAVED_OVER_SESSION};
