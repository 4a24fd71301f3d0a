/* Marks on the plates: the preview of a cut, the warning on a chunk that is cut off, and cracks
 * running along the seams. Each differs from the others by pattern as well as by colour. */
#pragma once

#include "scene/world.h"

#define COLOUR_DANGER COLOUR_HEX(0xFF2838)
#define COLOUR_CAUTION COLOUR_HEX(0xFFD020)
#define COLOUR_PLAYER COLOUR_HEX(0x58D0FF)

void marks_draw(World *world);

/* Lines along the edges of a plate's top that have a bit in `edges`. */
void marks_edges(const SceneCanvas *canvas, const SlabOutline *outline, uint32_t edges,
                 Colour colour);
