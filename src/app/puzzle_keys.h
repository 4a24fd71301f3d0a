/* The bottom line of a puzzle names the buttons, on the device in use, that undo and give a hint.
 */
#pragma once

#include "app/shared.h"

void puzzle_keys_draw(const Shared *shared, const UiCanvas *ui);
