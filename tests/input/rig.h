/* An Input with the default bindings, on a 320x240 frame, made afresh for each test. */
#pragma once

#include "input/input.h"
#include "support/test.h"

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, rig_up, rig_down)

static Input *input;
static Bindings bindings;
static InputOptions options;

static inline int rig_up(void **fixture) {
    (void)fixture;
    input = input_create();
    input_resize(input, 320, 240);
    bindings_default(&bindings);
    options = (InputOptions){.bindings = &bindings, .dead_zone = 25};
    return 0;
}

static inline int rig_down(void **fixture) {
    (void)fixture;
    input_destroy(input);
    return 0;
}

static inline void feed(InputEventKind kind, int32_t id, int32_t x, int32_t y) {
    input_event(input, (InputEvent){kind, id, x, y});
}

static inline void press(Control control) {
    feed(INPUT_PRESS, control, 0, 0);
}

static inline void release(Control control) {
    feed(INPUT_RELEASE, control, 0, 0);
}

static inline void tap(Control control) {
    press(control);
    release(control);
}

static inline void push(int32_t x_axis, int32_t x, int32_t y) {
    feed(INPUT_AXIS, x_axis, x, 0);
    feed(INPUT_AXIS, x_axis + 1, y, 0);
}

static inline InputTick play(void) {
    return input_tick(input, &options, CONTEXT_PLAY);
}

static inline InputTick menu(void) {
    return input_tick(input, &options, CONTEXT_MENU);
}
