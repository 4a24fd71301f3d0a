/* These functions delay Ctrl-C and kill, so that a temporary file can be removed first. */
#pragma once

#include <stdbool.h>

void interrupt_hold(void);

/* True if a signal is waiting. This and interrupt_release are safe without interrupt_hold. */
bool interrupt_pending(void);

/* Ends the delay. A signal that was waiting now ends the program. */
void interrupt_release(void);
