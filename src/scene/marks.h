/* This module marks plates with the preview of a cut, the warning on a chunk that is cut off, and
 * the cracks along the seams. Each mark differs from the others in pattern as well as in colour. */
#pragma once

#include "scene/world.h"

#define COLOUR_DANGER COLOUR_HEX(0xFF2838)
#define COLOUR_CAUTION COLOUR_HEX(0xFFD020)
#define COLOUR_PLAYER COLOUR_HEX(0x58D0FF)

void marks_draw(World *world);

/* Draws a line along each edge of a plate's top that has its bit set in `edges`. */
void marks_edges(const SceneCanvas *canvas, const SlabOutline *outline, uint32_t edges,
                 Colour colour);
