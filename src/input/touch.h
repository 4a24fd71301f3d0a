/* Fingers as a game controller: a stick that appears under the left thumb, and buttons on the
 * right.
 */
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
    Finger fingers[FINGER_MAX];
    Point centre, knob; /* of the stick, in whole pixels */
} Touch;

/* Each takes the event of its name. */
void touch_press(Touch *touch, InputEvent event);
void touch_drag(Touch *touch, InputEvent event);
void touch_lift(Touch *touch, InputEvent event);

/* The buttons held, as a set of 1 << Action. */
uint32_t touch_actions(const Touch *touch);

/* False while the stick rests. */
bool touch_direction(const Touch *touch, Direction *direction);

TouchCircle touch_circle(const Touch *touch, TouchPart part);
