/* The controller's state, for save states. */
#include "input/devices.h"

void input_serialize_pad(Input *input, Serializer *io) {
    for (int32_t control = PAD_A; control < JOY_1; control++) {
        SERIALIZE_FLAG(io, input->down[control]);
        SERIALIZE_FLAG(io, input->spent[control]);
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        SERIALIZE(io, input->axes[axis], INT16_MIN, INT16_MAX);
    }
    SERIALIZE_FLAG(io, input->right_is_newer);
    SERIALIZE_FLAG(io, input->down_is_newer);
    SERIALIZE(io, input->action_ticks, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, input->menu_held, MENU_NONE, MENU_RIGHT);
    SERIALIZE(io, input->stick_held, MENU_NONE, MENU_RIGHT);
    SERIALIZE(io, input->menu_control, CONTROL_NONE, JOY_1 - 1);
    SERIALIZE(io, input->menu_ticks, 0, SERIALIZE_TICKS_MAX);
    SERIALIZE(io, input->queued, 0, INPUT_QUEUE_MAX);
    for (InputEvent *event = input->queue; event < input->queue + input->queued; event++) {
        SERIALIZE(io, event->kind, INPUT_PRESS, INPUT_LOST);
        SERIALIZE(io, event->id, CONTROL_NONE, JOY_1 - 1);
        serialize_require(io, event->kind == INPUT_LOST ||
                                  (event->kind <= INPUT_RELEASE && event->id >= PAD_A));
    }
}
