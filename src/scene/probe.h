/* Tests use a probe to check the drawing order. */
#pragma once

#include "scene/scene.h"
#include "scene/scene_canvas.h"

/* Passes each later shape of the scene to `probe`, with its depths. */
void scene_probe(Scene *scene, Probe probe);
