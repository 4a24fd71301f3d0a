/* A front end tells the game about its devices with these events. */
#pragma once

#include "input/control.h"

typedef enum { AXIS_LEFT_X, AXIS_LEFT_Y, AXIS_RIGHT_X, AXIS_RIGHT_Y, AXIS_COUNT } Axis;

typedef enum {
    INPUT_PRESS,     /* id: Control */
    INPUT_RELEASE,   /* id: Control */
    INPUT_AXIS,      /* id: Axis; x: -32768..32767, positive to the right and down */
    INPUT_MOUSE,     /* The mouse moved to x, y. */
    INPUT_WHEEL,     /* y: notches, positive away from the hand */
    INPUT_TOUCH,     /* Finger number `id` came down at x, y. */
    INPUT_DRAG,      /* The finger moved to x, y. */
    INPUT_LIFT,      /* The finger left the screen. */
    INPUT_KEY_LABEL, /* id: Control; x: the ASCII character on that key in this layout, or 0 */
    INPUT_PAD_FOUND, /* A DEVICE_PAD or DEVICE_JOYSTICK, as `id` says, was plugged in. */
    INPUT_LOST,      /* Focus, a controller or time was lost, so all is released. */
} InputEventKind;

/* Positions are in pixels of the frame. */
typedef struct {
    InputEventKind kind;
    int32_t id;
    int32_t x, y;
} InputEvent;
