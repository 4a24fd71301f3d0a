/* The sky has bands of colour, a sun, stars, far islets and a sea of cloud. It is flat, and slides
 * sideways as the camera turns. */
#pragma once

#include "scene/world.h"

void sky_draw(World *world);
