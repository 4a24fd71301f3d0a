#include "input/bindings.h"

#include <string.h>

/* A Miyoo Mini's buttons arrive as keys: A is Space, B Left Ctrl, X Left Shift, Y Left Alt and
 * Start Enter. Select never restarts, because Select with Start is how handhelds quit a game. */
static const struct {
    const char *key, *label;
    Control standard[BINDING_MAX];
} ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Up", {KEY_UP, KEY_LETTER('W'), PAD_UP}},
    [ACTION_DOWN] = {"down", "Down", {KEY_DOWN, KEY_LETTER('S'), PAD_DOWN}},
    [ACTION_LEFT] = {"left", "Left", {KEY_LEFT, KEY_LETTER('A'), PAD_LEFT}},
    [ACTION_RIGHT] = {"right", "Right", {KEY_RIGHT, KEY_LETTER('D'), PAD_RIGHT}},
    [ACTION_STRIKE] = {"strike",
                       "Strike",
                       {KEY_SPACE, KEY_LETTER('Z'), KEY_LETTER('J'), PAD_A, PAD_RIGHT_SHOULDER,
                        PAD_RIGHT_TRIGGER, JOY_1, MOUSE_LEFT}},
    [ACTION_RAISE] = {"raise",
                      "Raise",
                      {KEY_LETTER('X'), KEY_LETTER('K'), KEY_LEFT_CTRL, PAD_B, JOY_1 + 1,
                       MOUSE_RIGHT}},
    [ACTION_DASH] = {"dash",
                     "Dash",
                     {KEY_LETTER('C'), KEY_LETTER('L'), KEY_LEFT_SHIFT, PAD_X, PAD_LEFT_TRIGGER,
                      JOY_1 + 2, MOUSE_MIDDLE}},
    [ACTION_LURE] = {"lure",
                     "Lure",
                     {KEY_LETTER('V'), KEY_SEMICOLON, KEY_LEFT_ALT, PAD_Y, JOY_1 + 4, MOUSE_4}},
    [ACTION_PAUSE] = {"pause",
                      "Pause",
                      {KEY_ESCAPE, KEY_ENTER, KEY_LETTER('P'), PAD_START, JOY_1 + 3, JOY_1 + 7,
                       JOY_1 + 9}},
    [ACTION_RESTART] = {"restart", "Restart", {KEY_LETTER('R')}},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {KEY_F(12)}},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", {KEY_F(11)}},
    [ACTION_FREEZE] = {"freeze", "Freeze", {KEY_LETTER('F'), PAD_SELECT}},
    [ACTION_STEP_BACK] = {"step_back", "Step back", {KEY_COMMA}},
    [ACTION_STEP_FORWARD] = {"step_forward", "Step forward", {KEY_PERIOD}},
    [ACTION_SLOWER] = {"slower", "Slower", {KEY_MINUS}},
    [ACTION_FASTER] = {"faster", "Faster", {KEY_EQUALS}},
    [ACTION_REWIND] = {"rewind", "Rewind", {KEY_BACKSPACE, PAD_LEFT_SHOULDER}},
    [ACTION_SAVE_STATE] = {"save_state", "Save state", {KEY_F(5), PAD_LEFT_STICK}},
    [ACTION_LOAD_STATE] = {"load_state", "Load state", {KEY_F(9), PAD_RIGHT_STICK}},
    [ACTION_TAKE_OVER] = {"take_over", "Take over", {KEY_LETTER('T')}},
};

void bindings_default(Bindings *bindings) {
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings->controls[action], ACTIONS[action].standard, sizeof ACTIONS->standard);
    }
}

const char *action_key(Action action) {
    return ACTIONS[action].key;
}

const char *action_label(Action action) {
    return ACTIONS[action].label;
}

Control bindings_first(const Bindings *bindings, Action action, Device device) {
    const Control *list = bindings->controls[action];
    for (int32_t i = 0; i < BINDING_MAX && list[i]; i++) {
        if (control_device(list[i]) == device) {
            return list[i];
        }
    }
    return CONTROL_NONE;
}

uint32_t bindings_actions(const Bindings *bindings, Control control) {
    uint32_t actions = 0;
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        const Control *list = bindings->controls[action];
        for (int32_t i = 0; i < BINDING_MAX && list[i]; i++) {
            actions |= (uint32_t)(list[i] == control) << action;
        }
    }
    return actions;
}

void bindings_remove(Bindings *bindings, Action action, Control control) {
    Control *list = bindings->controls[action];
    Control kept[BINDING_MAX] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < BINDING_MAX; i++) {
        if (list[i] != control) {
            kept[count++] = list[i];
        }
    }
    memcpy(list, kept, sizeof kept);
}

void bindings_add(Bindings *bindings, Action action, Control control) {
    Control *list = bindings->controls[action];
    int32_t place = 0;
    while (place < BINDING_MAX - 1 && list[place]) {
        place++;
    }
    list[place] = control;
}

void bindings_assign(Bindings *bindings, Action action, Control control) {
    Device device = control_device(control);
    Control replaced = bindings_first(bindings, action, device);
    for (Control old = replaced; old; old = bindings_first(bindings, action, device)) {
        bindings_remove(bindings, action, old);
    }
    uint32_t owners = bindings_actions(bindings, control);
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (owners >> other & 1) {
            bindings_remove(bindings, other, control);
            if (replaced != control && !bindings_first(bindings, other, device)) {
                bindings_add(bindings, other, replaced);
            }
        }
    }
    bindings_add(bindings, action, control);
}
