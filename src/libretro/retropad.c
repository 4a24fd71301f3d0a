#include "libretro/retropad.h"

#include "base/integer.h"

/* Face buttons go by letter, not by place, so that the game's prompts name the RetroPad's own. */
static const struct {
    unsigned id;
    Control control;
    const char *description;
} BUTTONS[] = {
    {RETRO_DEVICE_ID_JOYPAD_UP, PAD_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, PAD_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, PAD_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, PAD_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_A, PAD_A, "Strike / Accept"},
    {RETRO_DEVICE_ID_JOYPAD_B, PAD_B, "Raise / Back"},
    {RETRO_DEVICE_ID_JOYPAD_X, PAD_X, "Dash"},
    {RETRO_DEVICE_ID_JOYPAD_Y, PAD_Y, "Lure"},
    {RETRO_DEVICE_ID_JOYPAD_L, PAD_LEFT_SHOULDER, "Raise"},
    {RETRO_DEVICE_ID_JOYPAD_R, PAD_RIGHT_SHOULDER, "Strike"},
    {RETRO_DEVICE_ID_JOYPAD_L2, PAD_LEFT_TRIGGER, "Dash (trigger)"},
    {RETRO_DEVICE_ID_JOYPAD_R2, PAD_RIGHT_TRIGGER, "Strike (trigger)"},
    {RETRO_DEVICE_ID_JOYPAD_START, PAD_START, "Pause"},
};

static const struct retro_input_descriptor AXES[AXIS_COUNT] = {
    {0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X, "Walk X"},
    {0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y, "Walk Y"},
    {0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X, "Aim X"},
    {0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y, "Aim Y"},
};

void retropad_describe(retro_environment_t environment) {
    /* The last stays zero. libretro.h does not promise that a front end copies the list. */
    static struct retro_input_descriptor list[COUNT_OF(BUTTONS) + AXIS_COUNT + 1];
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        list[i] = (struct retro_input_descriptor){0, RETRO_DEVICE_JOYPAD, 0, BUTTONS[i].id,
                                                  BUTTONS[i].description};
    }
    for (int32_t i = 0; i < AXIS_COUNT; i++) {
        list[COUNT_OF(BUTTONS) + i] = AXES[i];
    }
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, list);
}

HostedPad retropad_read(retro_input_state_t input_state, bool masks) {
    HostedPad pad = {0};
    uint16_t mask =
        masks ? (uint16_t)input_state(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_MASK) : 0;
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        unsigned id = BUTTONS[i].id;
        if (masks ? mask >> id & 1 : input_state(0, RETRO_DEVICE_JOYPAD, 0, id)) {
            pad.buttons |= pad_bit(BUTTONS[i].control);
        }
    }
    for (int32_t i = 0; i < AXIS_COUNT; i++) {
        pad.axes[i] = input_state(0, RETRO_DEVICE_ANALOG, AXES[i].index, AXES[i].id);
    }
    return pad;
}
