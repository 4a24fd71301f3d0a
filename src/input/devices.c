#include "input/devices.h"

Control control_swapped(Control control, const InputOptions *options) {
    int32_t first = control >= JOY_1 ? JOY_1 : PAD_A;
    bool swaps = options->swap_ab && (control == first || control == first + 1);
    return swaps ? (Control)(2 * first + 1 - control) : control;
}

bool stick_direction(const Input *input, Axis x_axis, int32_t dead_zone, Direction *direction) {
    int32_t x = input->axes[x_axis];
    int32_t y = input->axes[x_axis + 1];
    int32_t radius = dead_zone * INT16_MAX / 100;
    if ((int64_t)x * x + (int64_t)y * y <= (int64_t)radius * radius) {
        return false;
    }
    *direction = direction_nearest(angle_of(x, y));
    return true;
}
