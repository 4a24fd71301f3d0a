#include "input/names.h"

#include "input/devices.h"

#include <stdio.h>

static ControlName name_of(const char *text) {
    ControlName name;
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

ControlName input_control_name(const Input *input, Control control) {
    static const char *const CLICKS[] = {"Click", "Middle click", "Right click"};
    ControlName name = control_name(control);
    Device device = control_device(control);
    if (device == DEVICE_KEYBOARD && input->labels[control]) {
        return (ControlName){{input->labels[control]}};
    }
    if (control >= MOUSE_LEFT && control <= MOUSE_RIGHT) {
        return name_of(CLICKS[control - MOUSE_LEFT]);
    }
    return device == DEVICE_PAD ? name_of(name.text + sizeof "Pad" - 1) : name;
}

ControlName input_action_name(const Input *input, const InputOptions *options, Action action) {
    if (input->device == DEVICE_TOUCH) {
        bool on_screen = action >= ACTION_STRIKE && action <= ACTION_PAUSE;
        return name_of(on_screen ? action_label(action) : "");
    }
    Control control = bindings_first(options->bindings, action, input->device);
    if (!control && input->device == DEVICE_MOUSE) {
        control = bindings_first(options->bindings, action, DEVICE_KEYBOARD);
    } else if (!control && input->device == DEVICE_JOYSTICK && action <= ACTION_RIGHT) {
        control = bindings_first(options->bindings, action, DEVICE_PAD);
    }
    return input_control_name(input, control);
}

ControlName input_menu_name(const Input *input, const InputOptions *options, MenuPress press) {
    static const Control ACCEPT_AND_BACK[][2] = {
        [DEVICE_KEYBOARD] = {KEY_ENTER, KEY_ESCAPE},
        [DEVICE_PAD] = {PAD_A, PAD_B},
        [DEVICE_JOYSTICK] = {JOY_1, JOY_1 + 1},
        [DEVICE_MOUSE] = {MOUSE_LEFT, KEY_ESCAPE},
    };
    if (input->device == DEVICE_TOUCH) {
        return name_of(press == MENU_ACCEPT ? "Tap" : "");
    }
    if (press == MENU_ACCEPT || press == MENU_BACK) {
        return input_control_name(input, ACCEPT_AND_BACK[input->device][press == MENU_BACK]);
    }
    if (press >= MENU_UP && press <= MENU_RIGHT) {
        return input_action_name(input, options, (Action)(ACTION_UP + press - MENU_UP));
    }
    bool keys = input->device == DEVICE_KEYBOARD || input->device == DEVICE_MOUSE;
    return control_name(keys && press == MENU_ERASE ? KEY_BACKSPACE : CONTROL_NONE);
}
