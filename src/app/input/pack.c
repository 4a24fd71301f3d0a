/* The controller's state, for save states. */
#include "app/input/devices.h"

void input_pack_pad(Input *input, Packer *packer) {
    for (int32_t control = PAD_A; control < JOY_1; control++) {
        PACK_FLAG(packer, input->down[control]);
        PACK_FLAG(packer, input->spent[control]);
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        PACK(packer, input->axes[axis], INT16_MIN, INT16_MAX);
    }
    PACK_FLAG(packer, input->right_is_newer);
    PACK_FLAG(packer, input->down_is_newer);
    PACK(packer, input->action_ticks, 0, PACK_TICKS_MAX);
    PACK(packer, input->menu_held, MENU_NONE, MENU_RIGHT);
    PACK(packer, input->stick_held, MENU_NONE, MENU_RIGHT);
    PACK(packer, input->menu_control, CONTROL_NONE, JOY_1 - 1);
    PACK(packer, input->menu_ticks, 0, PACK_TICKS_MAX);
    PACK(packer, input->queued, 0, INPUT_QUEUE_MAX);
    for (InputEvent *event = input->queue; event < input->queue + input->queued; event++) {
        PACK(packer, event->kind, INPUT_PRESS, INPUT_LOST);
        PACK(packer, event->id, CONTROL_NONE, JOY_1 - 1);
        pack_require(packer, event->kind == INPUT_LOST ||
                                 (event->kind <= INPUT_RELEASE && event->id >= PAD_A));
    }
}
