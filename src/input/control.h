/* A Control is a number for anything that can be pressed, on any device. */
#pragma once

#include "base/text.h"

typedef uint16_t Control;

enum {
    CONTROL_NONE,

    /* Keys are USB HID usages, like SDL's scancodes: positions, named as on a US keyboard. */
    KEY_A = 4,  /* to Z */
    KEY_1 = 30, /* to 9 */
    KEY_0 = 39,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_BACKSLASH,
    KEY_SEMICOLON = 51,
    KEY_QUOTE,
    KEY_BACKQUOTE,
    KEY_COMMA,
    KEY_PERIOD,
    KEY_SLASH,
    KEY_CAPS_LOCK,
    KEY_F1, /* to F12 */
    KEY_INSERT = 73,
    KEY_HOME,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_NUM_ENTER = 88,
    KEY_NUM_1, /* to 9 */
    KEY_NUM_0 = 98,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT,
    KEY_LEFT_ALT,
    KEY_RIGHT_CTRL = 228,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,

    /* Controller buttons are in SDL's order. A is the lower face button, and B the right one. */
    PAD_A = 256,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_SELECT,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,

    /* A joystick with no mapping has these buttons. Its hat is sent as the d-pad. */
    JOY_1,
    JOY_LAST = JOY_1 + 31,

    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_4,
    MOUSE_5,

    CONTROL_COUNT
};

#define KEY_LETTER(capital) (KEY_A + (capital) - 'A')
#define KEY_F(number) (KEY_F1 + (number)-1)

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_JOYSTICK, DEVICE_MOUSE, DEVICE_TOUCH } Device;

typedef struct {
    char text[20];
} ControlName;

Device control_device(Control control);

/* Returns the name that settings files use: "Space", "LeftCtrl", "PadA", "Joy3" or "Key135". */
ControlName control_name(Control control);

/* Returns CONTROL_NONE if no control has that name. */
Control control_named(Slice name);
