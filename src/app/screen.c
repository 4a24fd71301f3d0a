#include "app/app_state.h"

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &TITLE_SCREEN,
    [SCREEN_OFFER] = &OFFER_SCREEN,
    [SCREEN_MODES] = &MODES_SCREEN,
    [SCREEN_ISLANDS] = &ISLANDS_SCREEN,
    [SCREEN_SEED] = &SEED_SCREEN,
    [SCREEN_REPLACE] = &REPLACE_SCREEN,
    [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_PAUSE] = &PAUSE_SCREEN,
    [SCREEN_RESULTS] = &RESULTS_SCREEN,
    [SCREEN_ENDING] = &ENDING_SCREEN,
    [SCREEN_HELP] = &HELP_SCREEN,
    [SCREEN_OPTIONS] = &OPTIONS_SCREEN,
    [SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [SCREEN_BINDINGS] = &BINDINGS_SCREEN,
    [SCREEN_CAPTURE] = &CAPTURE_SCREEN,
    [SCREEN_WATCH] = &WATCH_SCREEN,
    [SCREEN_WATCH_MENU] = &WATCH_MENU_SCREEN,
    [SCREEN_TOOLS] = &TOOLS_SCREEN,
    [SCREEN_SPLITS] = &SPLITS_SCREEN,
    [SCREEN_REPLAYS] = &REPLAYS_SCREEN,
    [SCREEN_REPLAY] = &REPLAY_SCREEN,
};

const Screen *screen_get(ScreenId id) {
    return SCREENS[id];
}

void screen_start(App *app, ScreenId id, const Match *match) {
    app->screens.count = 0;
    app->shown = match;
    app->heard = NULL;
    app->fade = FADE_TICKS;
    audio_silence(app->audio);
    screen_open(app, id, 0);
}

void screen_open(App *app, ScreenId id, int32_t subject) {
    ScreenStack *stack = &app->screens;
    stack->count = int_min(stack->count + 1, SCREEN_DEPTH_MAX);
    stack->open[stack->count - 1] = (OpenScreen){.id = id, .subject = subject};
    app_touch(app);
}

void screen_close(App *app) {
    app->screens.count = int_max(app->screens.count - 1, 1);
    app_touch(app);
}

bool screen_is_open(const App *app, ScreenId id) {
    for (int32_t i = 0; i < app->screens.count; i++) {
        if (app->screens.open[i].id == id) {
            return true;
        }
    }
    return false;
}

static MenuInput menu_input(const InputTick *input) {
    return (MenuInput){
        .right = (input->menu == MENU_RIGHT) - (input->menu == MENU_LEFT),
        .down = (input->menu == MENU_DOWN) - (input->menu == MENU_UP) - input->pointer.wheel,
        .accept = input->menu == MENU_ACCEPT,
        .back = input->menu == MENU_BACK,
        .pointed = input->pointer.moved,
        .clicked = input->pointer.clicked,
        .x = input->pointer.x,
        .y = input->pointer.y,
    };
}

static void respond(App *app, const Screen *screen, MenuEvent event) {
    app_touch(app);
    if (event.response == RESPONSE_BACK) {
        audio_play_menu(app->audio, MENU_SOUND_BACK);
        (screen->back ? screen->back : screen_close)(app);
        return;
    }
    if (screen->select) {
        screen->select(app, event.id);
    }
    if (event.response == RESPONSE_CHOSEN) {
        screen->choose(app, event.id, event.step);
        audio_play_menu(app->audio, MENU_SOUND_ACCEPT);
    } else {
        bool moved = event.response == RESPONSE_MOVED;
        audio_play_menu(app->audio, moved ? MENU_SOUND_MOVE : MENU_SOUND_REFUSE);
    }
}

void screen_tick(App *app, const InputTick *input) {
    OpenScreen *top = app_top_to_change(app);
    const Screen *screen = SCREENS[top->id];
    top->age += top->age < INT32_MAX;
    if (screen->tick) {
        screen->tick(app, input);
    }
    const Pointer *pointer = &input->pointer;
    bool pressed = input->menu != MENU_NONE || pointer->moved || pointer->clicked || pointer->wheel;
    if (pressed && screen->describe && screen == app_screen(app) && top->age > screen->deaf_ticks) {
        Page page = {0};
        screen->describe(app, &page);
        UiCanvas ui = app_ui(app);
        MenuEvent event = menu_step(&top->menu, &page, &ui, menu_input(input));
        if (event.response != RESPONSE_NONE) {
            respond(app, screen, event);
        }
    }
}
