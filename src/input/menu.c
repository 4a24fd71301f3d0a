#include "input/menu.h"

#include "base/integer.h"

static MenuPress fixed_meaning(Control control) {
    static const Control FIXED[][5] = {
        [MENU_UP] = {KEY_UP, PAD_UP},
        [MENU_DOWN] = {KEY_DOWN, PAD_DOWN},
        [MENU_LEFT] = {KEY_LEFT, PAD_LEFT},
        [MENU_RIGHT] = {KEY_RIGHT, PAD_RIGHT},
        [MENU_ACCEPT] = {KEY_ENTER, KEY_NUM_ENTER, KEY_SPACE, PAD_A, JOY_1},
        [MENU_BACK] = {KEY_ESCAPE, KEY_LEFT_CTRL, PAD_B, JOY_1 + 1, MOUSE_RIGHT},
        [MENU_ERASE] = {KEY_BACKSPACE, KEY_DELETE},
    };
    for (int32_t press = 0; press < COUNT_OF(FIXED); press++) {
        for (int32_t i = 0; i < COUNT_OF(FIXED[press]); i++) {
            if (FIXED[press][i] == control) {
                return (MenuPress)press;
            }
        }
    }
    return MENU_NONE;
}

/* The keys that play the game also work its menus. */
static MenuPress bound_meaning(const Bindings *bindings, Control control) {
    static const MenuPress MEANINGS[] = {
        [ACTION_UP] = MENU_UP,       [ACTION_DOWN] = MENU_DOWN,     [ACTION_LEFT] = MENU_LEFT,
        [ACTION_RIGHT] = MENU_RIGHT, [ACTION_STRIKE] = MENU_ACCEPT, [ACTION_RAISE] = MENU_BACK,
    };
    Action last = control_device(control) == DEVICE_KEYBOARD ? ACTION_RAISE : ACTION_RIGHT;
    uint32_t actions = control == MOUSE_LEFT ? 0 : bindings_actions(bindings, control);
    for (Action action = 0; action <= last; action++) {
        if (input_has(actions, action)) {
            return MEANINGS[action];
        }
    }
    return MENU_NONE;
}

static void hold(Input *input, MenuPress press, Control control) {
    input->menu_held = press == MENU_ACCEPT || press == MENU_BACK ? MENU_NONE : press;
    input->menu_control = control;
    input->menu_ticks = 0;
}

MenuPress menu_press(Input *input, const InputOptions *options, Control control) {
    Control meant = control_swapped(control, options);
    MenuPress press = fixed_meaning(meant);
    if (press == MENU_NONE) {
        press = bound_meaning(options->bindings, meant);
    }
    hold(input, press, control);
    return press;
}

/* A push must pass half the stick's travel, and lasts until it falls back well short of that or
 * turns well aside, so that a trembling thumb gives one press. */
static MenuPress stick_meaning(const Input *input, int32_t dead_zone) {
    static const MenuPress QUARTERS[] = {MENU_RIGHT, MENU_DOWN, MENU_LEFT, MENU_UP};
    Direction direction = 0;
    int32_t needed = int_max(dead_zone, input->stick_held ? 35 : 55);
    if (!stick_direction(input, AXIS_LEFT_X, needed, &direction)) {
        return MENU_NONE;
    }
    MenuPress behind = QUARTERS[(direction + 4) / 16 % 4];
    MenuPress ahead = QUARTERS[(direction + 12) / 16 % 4];
    bool keeps = input->stick_held == behind || input->stick_held == ahead;
    return keeps ? input->stick_held : QUARTERS[(direction + 8) / 16 % 4];
}

MenuPress menu_follow(Input *input, const InputOptions *options, InputContext context) {
    MenuPress stick = stick_meaning(input, options->dead_zone);
    bool pushed = stick != MENU_NONE && stick != input->stick_held;
    input->stick_held = stick;
    if (context == CONTEXT_MENU && pushed) {
        hold(input, stick, CONTROL_NONE);
        return stick;
    }
    bool held = input->menu_control ? input->down[input->menu_control] : stick != MENU_NONE;
    if (context != CONTEXT_MENU || !held || input->menu_held == MENU_NONE) {
        input->menu_held = MENU_NONE;
        return MENU_NONE;
    }
    return repeats_at(input->menu_ticks++) ? input->menu_held : MENU_NONE;
}

char menu_digit(Control control) {
    int32_t first = control >= KEY_NUM_1 ? KEY_NUM_1 : KEY_1;
    int32_t place = control - first;
    return (char)(place >= 0 && place < 10 ? '0' + (place + 1) % 10 : 0);
}
