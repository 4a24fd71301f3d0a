/* These types describe one tick of input: what the caller asks for, and what it gets back. */
#pragma once

#include "input/bindings.h"
#include "match/command.h"

typedef struct Input Input;

typedef struct {
    const Bindings *bindings;
    bool swap_ab;
    int32_t dead_zone; /* percent of a stick's travel */
} InputOptions;

/* Enter and Escape pause a match, but in a menu they only accept and go back. */
typedef enum {
    CONTEXT_MENU, /* This is also used while watching a replay. */
    CONTEXT_PLAY,
    CONTEXT_CAPTURE, /* The game waits for a control to bind, and gets only `captured`. */
} InputContext;

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_ERASE, /* This is Backspace or Delete. */
} MenuPress;

/* The pointer is the mouse, or a finger in a menu. */
typedef struct {
    int32_t x, y;
    bool moved, clicked, held;
    int32_t wheel; /* notches up */
} Pointer;

/* This says who fills in the command's aim. */
typedef enum {
    AIM_COMMAND, /* The command already has the right stick's aim, if that is pushed. */
    AIM_POINTER, /* The caller aims from the player to the ground under `pointer`. */
    AIM_AUTO,    /* The caller uses auto-aim, because this is a touch screen. */
} AimSource;

typedef struct {
    Command command; /* This is set only in CONTEXT_PLAY. */
    AimSource aim;
    MenuPress menu; /* This is set only in CONTEXT_MENU. Held directions repeat. */
    char digit;     /* This is '0'..'9' if a digit was typed, or 0. */
    Pointer pointer;
    /* These are sets of 1 << Action. `repeated` is set on a press, and again while it is held. */
    uint32_t held, pressed, repeated;
    Control captured;
    bool lost; /* Focus or a controller was lost, so the game should pause. */
} InputTick;

static inline bool input_has(uint32_t actions, Action action) {
    return (actions >> action & 1) != 0;
}

/* Returns the Buttons of a command for a set of 1 << Action. */
static inline uint8_t input_buttons(uint32_t actions) {
    return (uint8_t)((input_has(actions, ACTION_STRIKE) ? BUTTON_STRIKE : 0) |
                     (input_has(actions, ACTION_RAISE) ? BUTTON_RAISE : 0) |
                     (input_has(actions, ACTION_DASH) ? BUTTON_DASH : 0) |
                     (input_has(actions, ACTION_LURE) ? BUTTON_LURE : 0));
}
