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
    CONTEXT_MENU, /* watching a replay too */
    CONTEXT_PLAY,
    CONTEXT_CAPTURE, /* waiting for a control to bind: only `captured` is reported */
} InputContext;

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_ERASE, /* Backspace or Delete */
} MenuPress;

/* The mouse, or a finger in a menu. */
typedef struct {
    int32_t x, y;
    bool moved, clicked, held;
    int32_t wheel; /* notches up */
} Pointer;

/* Who fills in the command's aim. */
typedef enum {
    AIM_COMMAND, /* nobody: it holds the right stick's, if that is pushed */
    AIM_POINTER, /* the caller: from the player towards the ground under `pointer` */
    AIM_AUTO,    /* the caller, by auto-aim: this is a touch screen */
} AimSource;

typedef struct {
    Command command; /* CONTEXT_PLAY only */
    AimSource aim;
    MenuPress menu; /* CONTEXT_MENU only; directions repeat while held */
    char digit;     /* '0'..'9' when one was typed, or 0 */
    Pointer pointer;
    /* Sets of 1 << Action. `repeated` is `pressed` and again at intervals while held. */
    uint32_t held, pressed, repeated;
    Control captured;
    bool lost; /* focus or a controller went away: pause */
} InputTick;

static inline bool input_has(uint32_t actions, Action action) {
    return (actions >> action & 1) != 0;
}
