/* For checks of the drawing order. */
#pragma once

#include "scene/scene.h"
#include "scene/scene_canvas.h"

/* Shows `probe` each shape that the scene makes from now on, with its depths. */
void scene_probe(Scene *scene, Probe probe);
