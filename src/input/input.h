/* Device events in; once a tick, what the player is asking for. A press or a release is never lost,
 * however short: each lasts at least one tick. */
#pragma once

#include "base/serializer.h"
#include "input/names.h"
#include "input/touch.h"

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

/* The touch controls, to draw over a match while the device is DEVICE_TOUCH. */
TouchCircle input_touch_circle(const Input *input, TouchPart part);
