/* Holds off Ctrl-C and kill while a temporary file exists, so that it can be removed first. */
#pragma once

#include <stdbool.h>

void interrupt_hold(void);

/* Whether one is waiting. This and interrupt_release may be called with no hold. */
bool interrupt_pending(void);

/* One that was waiting now ends the program, as it would have. */
void interrupt_release(void);
