/* An Input takes device events, and says once a tick what the player is asking for. A press or a
 * release is never lost, however short it is: each lasts for at least one tick. */
#pragma once

#include "base/serializer.h"
#include "input/names.h"
#include "input/touch.h"

/* Returns NULL when memory is short. */
Input *input_create(void);
void input_destroy(Input *input);

/* Sets the frame's size in pixels, which decides where the touch controls are. */
void input_resize(Input *input, int32_t width, int32_t height);

void input_event(Input *input, InputEvent event);
InputTick input_tick(Input *input, const InputOptions *options, InputContext context);

/* Writes or reads an Input for a save state. It covers only a controller's events. */
void input_serialize_pad(Input *input, Serializer *io);

/* Returns the device that the player used last. */
Device input_device(const Input *input);

/* The lure's touch button is there only while this is set. Otherwise its place strikes. */
void input_offer_lure(Input *input, bool offered);

/* Returns a touch control, to be drawn over a match while the device is DEVICE_TOUCH. */
TouchCircle input_touch_circle(const Input *input, TouchPart part);
