/* Device events in; once a tick, what the player is asking for. A press or a release is never lost,
 * however short: each lasts at least one tick. */
#pragma once

#include "base/serializer.h"
#include "input/bindings.h"
#include "input/event.h"
#include "match/command.h"
#include "raster/frame.h"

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

typedef struct Input Input;

/* NULL when memory is short. */
Input *input_create(void);
void input_destroy(Input *input);

/* The frame's size, which places the touch controls. */
void input_resize(Input *input, int32_t width, int32_t height);

void input_event(Input *input, InputEvent event);
InputTick input_tick(Input *input, const InputOptions *options, InputContext context);

/* Writes or reads, for a save state, an Input that has heard only from a controller. */
void input_serialize_pad(Input *input, Serializer *io);

/* The device last used. */
Device input_device(const Input *input);

/* What to press on that device, for prompts: "Space", "A", "Click". Empty when nothing does it. */
ControlName input_action_name(const Input *input, const InputOptions *options, Action action);
ControlName input_menu_name(const Input *input, const InputOptions *options, MenuPress press);

/* A control as the player sees it, on this keyboard layout. */
ControlName input_control_name(const Input *input, Control control);

/* The touch controls, to draw over a match while the device is DEVICE_TOUCH. */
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

TouchCircle input_touch_circle(const Input *input, TouchPart part);
