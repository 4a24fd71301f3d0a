/* These functions find room for a label over the island. Boxes are in the pixels of pass->words. */
#pragma once

#include "ui/hud_pass.h"

/* Returns a box of this size, centred as near to x, y as the field allows. */
Rect hud_place_at(const HudPass *pass, int32_t x, int32_t y, int32_t width, int32_t height);

/* Returns what a plate covers on screen, with anyone who stands on it. */
Rect hud_plate_box(const HudPass *pass, int32_t plate);

/* Returns a box near `plates` that is clear of the enemies, the player and the lure, if the field
 * has such a place. It hides as little as it can of those plates, the fault and the heart. */
Rect hud_place_beside(const HudPass *pass, PlateSet plates, int32_t width, int32_t height);

/* Returns a hash of all that hud_place_beside reads, for an item's cache key. */
int32_t hud_place_key(const HudPass *pass, PlateSet plates);
