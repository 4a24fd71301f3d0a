#include "input/control.h"

#include "base/integer.h"

#include <stdio.h>
#include <string.h>

static const char *const NAMES[CONTROL_COUNT] = {
    [KEY_0] = "0",
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab",
    [KEY_SPACE] = "Space",
    [KEY_MINUS] = "Minus",
    [KEY_EQUALS] = "Equals",
    [KEY_LEFT_BRACKET] = "LeftBracket",
    [KEY_RIGHT_BRACKET] = "RightBracket",
    [KEY_BACKSLASH] = "Backslash",
    [KEY_SEMICOLON] = "Semicolon",
    [KEY_QUOTE] = "Quote",
    [KEY_BACKQUOTE] = "Backquote",
    [KEY_COMMA] = "Comma",
    [KEY_PERIOD] = "Period",
    [KEY_SLASH] = "Slash",
    [KEY_CAPS_LOCK] = "CapsLock",
    [KEY_INSERT] = "Insert",
    [KEY_HOME] = "Home",
    [KEY_PAGE_UP] = "PageUp",
    [KEY_DELETE] = "Delete",
    [KEY_END] = "End",
    [KEY_PAGE_DOWN] = "PageDown",
    [KEY_RIGHT] = "Right",
    [KEY_LEFT] = "Left",
    [KEY_DOWN] = "Down",
    [KEY_UP] = "Up",
    [KEY_NUM_ENTER] = "NumEnter",
    [KEY_NUM_0] = "Num0",
    [KEY_LEFT_CTRL] = "LeftCtrl",
    [KEY_LEFT_SHIFT] = "LeftShift",
    [KEY_LEFT_ALT] = "LeftAlt",
    [KEY_RIGHT_CTRL] = "RightCtrl",
    [KEY_RIGHT_SHIFT] = "RightShift",
    [KEY_RIGHT_ALT] = "RightAlt",
    [PAD_A] = "PadA",
    [PAD_B] = "PadB",
    [PAD_X] = "PadX",
    [PAD_Y] = "PadY",
    [PAD_SELECT] = "PadSelect",
    [PAD_GUIDE] = "PadGuide",
    [PAD_START] = "PadStart",
    [PAD_LEFT_STICK] = "PadL3",
    [PAD_RIGHT_STICK] = "PadR3",
    [PAD_LEFT_SHOULDER] = "PadL1",
    [PAD_RIGHT_SHOULDER] = "PadR1",
    [PAD_UP] = "PadUp",
    [PAD_DOWN] = "PadDown",
    [PAD_LEFT] = "PadLeft",
    [PAD_RIGHT] = "PadRight",
    [PAD_LEFT_TRIGGER] = "PadL2",
    [PAD_RIGHT_TRIGGER] = "PadR2",
    [MOUSE_LEFT] = "MouseLeft",
    [MOUSE_MIDDLE] = "MouseMiddle",
    [MOUSE_RIGHT] = "MouseRight",
    [MOUSE_4] = "Mouse4",
    [MOUSE_5] = "Mouse5",
};

/* Runs of controls that are named by counting from 1. */
static const struct {
    const char *prefix;
    Control first, last;
} COUNTED[] = {
    {"", KEY_1, KEY_1 + 8},   {"F", KEY_F1, KEY_F(12)}, {"Num", KEY_NUM_1, KEY_NUM_1 + 8},
    {"Joy", JOY_1, JOY_LAST}, {"Key", 1, PAD_A - 1},
};

Device control_device(Control control) {
    if (control >= MOUSE_LEFT) {
        return DEVICE_MOUSE;
    }
    if (control >= JOY_1) {
        return DEVICE_JOYSTICK;
    }
    return control >= PAD_A ? DEVICE_PAD : DEVICE_KEYBOARD;
}

ControlName control_name(Control control) {
    ControlName name = {{0}};
    if (NAMES[control]) {
        snprintf(name.text, sizeof name.text, "%s", NAMES[control]);
    } else if (control >= KEY_A && control <= KEY_LETTER('Z')) {
        name.text[0] = (char)('A' + control - KEY_A);
    }
    for (int32_t i = 0; i < COUNT_OF(COUNTED) && !name.text[0]; i++) {
        if (control >= COUNTED[i].first && control <= COUNTED[i].last) {
            snprintf(name.text, sizeof name.text, "%s%d", COUNTED[i].prefix,
                     control - COUNTED[i].first + 1);
        }
    }
    return name;
}

static bool is_numbered(Slice name, const char *prefix, int32_t count, int32_t *number) {
    int32_t length = (int32_t)strlen(prefix);
    Error ignored;
    return name.length > length && slice_is((Slice){name.start, length}, prefix) &&
           slice_int32((Slice){name.start + length, name.length - length}, "", 1, count, number,
                       &ignored);
}

Control control_named(Slice name) {
    if (name.length == 1) {
        int32_t capital = name.start[0] & ~0x20;
        if (capital >= 'A' && capital <= 'Z') {
            return (Control)KEY_LETTER(capital);
        }
    }
    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        if (NAMES[control] && slice_is(name, NAMES[control])) {
            return (Control)control;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(COUNTED); i++) {
        int32_t number = 0;
        if (is_numbered(name, COUNTED[i].prefix, COUNTED[i].last - COUNTED[i].first + 1, &number)) {
            return (Control)(COUNTED[i].first + number - 1);
        }
    }
    return CONTROL_NONE;
}
