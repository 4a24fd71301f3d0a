/* If only one pixel of a frame has changed, the frame's old checksum is enough to restore it. */
#pragma once

#include "render/png.h"

/* Looks for one pixel that, given the colour of a pixel near it, makes the image's checksum
 * `wanted`. Changes that pixel and returns true, or changes nothing. */
bool pixel_repair(Image *image, uint32_t wanted);
