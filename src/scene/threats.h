/* Threats are the signs on the ground that say what an enemy is doing, or is about to do. */
#pragma once

#include "scene/world.h"

void threats_draw(World *world);
