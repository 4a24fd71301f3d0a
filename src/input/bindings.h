/* Bindings map controls to actions. Menus also have fixed keys, which no binding can take away. */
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
    ACTION_LURE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_SCREENSHOT,
    ACTION_FULL_SCREEN,
    /* The rest are for watching and practice. */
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
    Control controls[ACTION_COUNT][BINDING_MAX]; /* Each list is padded with CONTROL_NONE. */
} Bindings;

void bindings_default(Bindings *bindings);

/* An action has a key for files, such as "step_back", and a label, such as "Step back". */
const char *action_key(Action action);
const char *action_label(Action action);

/* Makes `control` the only control on its device for `action`. Any other action loses it, and gets
 * the replaced control if it would otherwise have none on that device. */
void bindings_assign(Bindings *bindings, Action action, Control control);

/* These change one action's list, and no other. Adding to a full list replaces its last control. */
void bindings_add(Bindings *bindings, Action action, Control control);
void bindings_remove(Bindings *bindings, Action action, Control control);

/* Returns the first control on `device` for `action`, or CONTROL_NONE. */
Control bindings_first(const Bindings *bindings, Action action, Device device);

/* Returns the actions that `control` is bound to, as a set of 1 << Action. */
uint32_t bindings_actions(const Bindings *bindings, Control control);
