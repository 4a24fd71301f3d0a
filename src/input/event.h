/* What a front end tells the game about its devices. */
#pragma once

#include "input/control.h"

typedef enum { AXIS_LEFT_X, AXIS_LEFT_Y, AXIS_RIGHT_X, AXIS_RIGHT_Y, AXIS_COUNT } Axis;

typedef enum {
    INPUT_PRESS,     /* id: Control */
    INPUT_RELEASE,   /* id: Control */
    INPUT_AXIS,      /* id: Axis; x: -32768..32767, positive to the right and down */
    INPUT_MOUSE,     /* moved to x, y */
    INPUT_WHEEL,     /* y: notches, positive away from the hand */
    INPUT_TOUCH,     /* id: any number that tells fingers apart; it came down at x, y */
    INPUT_DRAG,      /* the finger moved to x, y */
    INPUT_LIFT,      /* the finger left */
    INPUT_KEY_LABEL, /* id: Control; x: the ASCII character on that key in this layout, or 0 */
    INPUT_PAD_FOUND, /* id: DEVICE_PAD or DEVICE_JOYSTICK, just plugged in */
    INPUT_LOST,      /* focus, a controller or time (a suspend): lets go of everything */
} InputEventKind;

/* Positions are in pixels of the frame. */
typedef struct {
    InputEventKind kind;
    int32_t id;
    int32_t x, y;
} InputEvent;
