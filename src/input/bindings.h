/* Which controls do what. Menus also have fixed keys, so no binding can lock a player out. */
#pragma once

#include "input/control.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_STRIKE,
    ACTION_RAISE,
    ACTION_DASH,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_SCREENSHOT,
    ACTION_FULL_SCREEN,
    /* Watching and practice. */
    ACTION_FREEZE,
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_REWIND,
    ACTION_SAVE_STATE,
    ACTION_LOAD_STATE,
    ACTION_TAKE_OVER,
    ACTION_COUNT
} Action;

enum { BINDING_MAX = 12 };

typedef struct {
    Control controls[ACTION_COUNT][BINDING_MAX]; /* each list is padded with CONTROL_NONE */
} Bindings;

void bindings_default(Bindings *bindings);

/* "step_back" for files, and "Step back" for people. */
const char *action_key(Action action);
const char *action_label(Action action);

/* Makes `control` the only one of its device for `action`. An action that had it gives it up, and
 * takes the replaced control if that leaves it with none on the device. */
void bindings_assign(Bindings *bindings, Action action, Control control);

/* The first control on `device` for `action`, or CONTROL_NONE. */
Control bindings_first(const Bindings *bindings, Action action, Device device);

/* The actions that `control` is bound to, as a set of 1 << Action. */
uint32_t bindings_actions(const Bindings *bindings, Control control);
