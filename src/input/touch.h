/* Touch controls are a stick that appears under the left thumb, and buttons on the right. */
#pragma once

#include "input/event.h"
#include "match/command.h"
#include "raster/frame.h"

enum { FINGER_MAX = 5 };

typedef enum {
    TOUCH_STICK,
    TOUCH_KNOB,
    TOUCH_STRIKE,
    TOUCH_RAISE,
    TOUCH_DASH,
    TOUCH_LURE,
    TOUCH_PAUSE,
    TOUCH_PART_COUNT
} TouchPart;

typedef struct {
    int32_t x, y, radius; /* pixels */
    bool held;
} TouchCircle;

typedef struct {
    bool down;
    int32_t id;
    TouchPart part;
} Finger;

typedef struct {
    int32_t width, height;
    bool has_lure;
    Finger fingers[FINGER_MAX];
    Point centre, knob; /* These place the stick, in whole pixels. */
} Touch;

/* These take INPUT_TOUCH, INPUT_DRAG and INPUT_LIFT. */
void touch_press(Touch *touch, InputEvent event);
void touch_drag(Touch *touch, InputEvent event);
void touch_lift(Touch *touch, InputEvent event);

/* Returns the buttons that are held, as a set of 1 << Action. */
uint32_t touch_actions(const Touch *touch);

/* Gives the stick's direction, or returns false while the stick is at rest. */
bool touch_direction(const Touch *touch, Direction *direction);

TouchCircle touch_circle(const Touch *touch, TouchPart part);
