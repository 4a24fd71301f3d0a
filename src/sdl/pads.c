#include "sdl/pads.h"

#include "base/integer.h"

enum { TRIGGER_DOWN = 12000, TRIGGER_UP = 8000, STICK_PUSHED = 12000 };

_Static_assert(PAD_A + SDL_CONTROLLER_BUTTON_DPAD_RIGHT == PAD_RIGHT, "buttons are in SDL's order");
_Static_assert((int)SDL_CONTROLLER_AXIS_RIGHTY == AXIS_RIGHT_Y, "axes are in SDL's order");

static Pad *find_pad(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->pads; pad < pads->pads + PAD_MAX; pad++) {
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == id) {
            return pad;
        }
    }
    return NULL;
}

static void open_pad(Pads *pads, int index, App *app) {
    Pad *pad = pads->pads;
    while (pad < pads->pads + PAD_MAX && pad->joystick) {
        pad++;
    }
    if (pad == pads->pads + PAD_MAX || find_pad(pads, SDL_JoystickGetDeviceInstanceID(index))) {
        return;
    }
    pad->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    pad->joystick =
        pad->controller ? SDL_GameControllerGetJoystick(pad->controller) : SDL_JoystickOpen(index);
    /* Laptops and mice pass for joysticks too, so only a known controller changes the prompts. */
    if (pad->controller) {
        app_event(app, &(InputEvent){.kind = INPUT_PAD_FOUND, .id = DEVICE_PAD});
    }
}

static void close_pad(Pads *pads, Pad *pad) {
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    } else if (pad->joystick) {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (Pad){0};
    pads->active = pads->active == pad ? NULL : pads->active;
}

void pads_close(Pads *pads) {
    for (int32_t i = 0; i < PAD_MAX; i++) {
        close_pad(pads, &pads->pads[i]);
    }
}

static void send_button(Pads *pads, Pad *pad, int32_t control, bool down, App *app) {
    pads->active = down ? pad : pads->active;
    app_event(app, &(InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .id = control});
}

/* The tremor of an idle controller's stick must not overwrite the one in the player's hands. */
static void send_axis(Pads *pads, Pad *pad, int32_t axis, int32_t value, App *app) {
    pads->active = int_abs(value) > STICK_PUSHED ? pad : pads->active;
    if (!pads->active || pads->active == pad) {
        app_event(app, &(InputEvent){.kind = INPUT_AXIS, .id = axis, .x = value});
    }
}

static void send_trigger(Pads *pads, Pad *pad, int32_t side, int32_t value, App *app) {
    bool down = value > (pad->triggers[side] ? TRIGGER_UP : TRIGGER_DOWN);
    if (down != pad->triggers[side]) {
        pad->triggers[side] = down;
        send_button(pads, pad, PAD_LEFT_TRIGGER + side, down, app);
    }
}

static void send_hat(Pads *pads, Pad *pad, Uint8 hat, App *app) {
    static const Uint8 WAYS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        send_button(pads, pad, PAD_UP + i, (hat & WAYS[i]) != 0, app);
    }
}

static void controller_event(Pads *pads, Pad *pad, const SDL_Event *event, App *app) {
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        int32_t side = event->caxis.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        if (side < 0) {
            send_axis(pads, pad, event->caxis.axis, event->caxis.value, app);
        } else if (side < 2) {
            send_trigger(pads, pad, side, event->caxis.value, app);
        }
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               PAD_A + event->cbutton.button <= PAD_RIGHT) {
        send_button(pads, pad, PAD_A + event->cbutton.button, event->cbutton.state, app);
    }
}

/* Only the first two axes are a stick for sure: the others may be pedals that rest at one end. */
static void joystick_event(Pads *pads, Pad *pad, const SDL_Event *event, App *app) {
    if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis <= AXIS_LEFT_Y) {
        if (SDL_JoystickNumButtons(pad->joystick) > 0) { /* or else it is a tilt sensor */
            send_axis(pads, pad, event->jaxis.axis, event->jaxis.value, app);
        }
    } else if (event->type == SDL_JOYHATMOTION && event->jhat.hat == 0) {
        send_hat(pads, pad, event->jhat.value, app);
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               JOY_1 + event->jbutton.button <= JOY_LAST) {
        send_button(pads, pad, JOY_1 + event->jbutton.button, event->jbutton.state, app);
    }
}

void pads_event(Pads *pads, const SDL_Event *event, App *app) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN) {
        pads->active = NULL;
    } else if (event->type == SDL_JOYDEVICEADDED) {
        open_pad(pads, event->jdevice.which, app);
    } else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP) {
        Pad *pad = find_pad(pads, event->jdevice.which); /* all of these begin alike */
        if (pad && event->type == SDL_JOYDEVICEREMOVED) {
            close_pad(pads, pad);
            app_interrupt(app);
        } else if (pad && pad->controller) {
            controller_event(pads, pad, event, app);
        } else if (pad) {
            joystick_event(pads, pad, event, app);
        }
    }
}

void pads_rumble(Pads *pads, int32_t strength, int32_t ticks) {
    if (pads->active) {
        Uint16 low = (Uint16)(strength * 257);
        SDL_JoystickRumble(pads->active->joystick, low, low / 2,
                           (Uint32)(ticks * 1000 / TICKS_PER_SECOND));
    }
}
