/* Events wait in a queue until a tick applies them to the state of the devices. */
#pragma once

#include "input/devices.h"

/* An event whose order does not matter, such as a stick's position, is applied at once. */
void queue_add(Input *input, InputEvent event);

/* Applies the queued events that belong to this tick, and notes their presses in `tick`. */
void queue_apply(Input *input, const InputOptions *options, InputContext context, InputTick *tick);
