#include "app/screen_stack.h"

static const ScreenKind *const KINDS[SCREEN_COUNT] = {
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
    [SCREEN_PUZZLES] = &PUZZLES_SCREEN,
    [SCREEN_SOLVED] = &SOLVED_SCREEN,
    [SCREEN_EXPEDITION] = &EXPEDITION_SCREEN,
    [SCREEN_DESTINATION] = &DESTINATION_SCREEN,
    [SCREEN_UPGRADE] = &UPGRADE_SCREEN,
    [SCREEN_MODIFIERS] = &MODIFIERS_SCREEN,
};

const ScreenKind *screen_kind(ScreenId id) {
    return KINDS[id];
}

bool screens_have(const ScreenStack *stack, ScreenId id) {
    for (int32_t i = 0; i < stack->count; i++) {
        if (stack->open[i].id == id) {
            return true;
        }
    }
    return false;
}

static void close_down_to(ScreenStack *stack, int32_t count) {
    while (stack->count > count) {
        Screen *screen = &stack->open[--stack->count];
        if (screen->kind->close) {
            screen->kind->close(screen);
        }
    }
}

void screens_close_all(ScreenStack *stack) {
    close_down_to(stack, 0);
}

static void push(ScreenStack *stack, ScreenId id, int32_t subject, void *loan) {
    close_down_to(stack, SCREEN_DEPTH_MAX - 1);
    Screen *screen = &stack->open[stack->count++];
    *screen = (Screen){id, KINDS[id], stack->shared, loan, .subject = subject};
    if (screen->kind->open) {
        screen->kind->open(screen);
    }
}

void screens_follow(ScreenStack *stack, Route route) {
    if (route.starts) {
        screens_close_all(stack);
        push(stack, route.starts, route.opens ? 0 : route.subject, NULL);
    }
    if (route.closes) {
        close_down_to(stack, int_max(stack->count - 1, 1));
    }
    if (route.opens) {
        push(stack, route.opens, route.subject, route.loan);
    }
    stack->responses++;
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

static Route respond(Screen *screen, MenuEvent event) {
    static const MenuSound SOUNDS[] = {[RESPONSE_MOVED] = MENU_SOUND_MOVE,
                                       [RESPONSE_CHOSEN] = MENU_SOUND_ACCEPT,
                                       [RESPONSE_REFUSED] = MENU_SOUND_REFUSE,
                                       [RESPONSE_BACK] = MENU_SOUND_BACK};
    const ScreenKind *kind = screen->kind;
    Route route = STAY;
    if (event.response == RESPONSE_BACK) {
        route = kind->back ? kind->back(screen) : CLOSE;
    } else if (kind->select) {
        kind->select(screen, event.id);
    }
    if (event.response == RESPONSE_CHOSEN) {
        route = kind->choose(screen, event);
    }
    audio_play_menu(screen->shared->audio, SOUNDS[event.response]);
    return route;
}

Route screens_tick(ScreenStack *stack, const InputTick *input) {
    Screen *top = &stack->open[stack->count - 1];
    top->age += top->age < INT32_MAX;
    Route route = top->kind->tick ? top->kind->tick(top, input) : STAY;
    if (route.starts || route.closes || route.opens || route.quits) {
        screens_follow(stack, route);
        return route;
    }
    const Pointer *pointer = &input->pointer;
    bool pressed = input->menu != MENU_NONE || pointer->moved || pointer->clicked || pointer->wheel;
    if (pressed && top->kind->describe && top->age > top->kind->deaf_ticks) {
        Page page = {0};
        top->kind->describe(top, &page);
        UiCanvas ui = shared_ui(stack->shared);
        MenuEvent event = menu_step(&top->menu, &page, &ui, menu_input(input));
        if (event.response != RESPONSE_NONE) {
            route = respond(top, event);
            screens_follow(stack, route);
        }
    }
    return route;
}
