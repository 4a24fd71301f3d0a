/* Drawing one plate: its rock, its bevelled top and turf, and its stream and props. Each function's
 * `lens` takes the plate from its place in the island to view space. */
#pragma once

#include "scene/terrain.h"

/* Which of a plate's rock can be seen. Each mask has a bit for each edge. */
typedef struct {
    uint16_t cliffs; /* nothing stands against these */
    uint16_t steps;  /* a lower plate does */
    bool root;       /* it has cliffs, or its root shows from under other plates */
} Exposure;
_Static_assert(PLATE_CORNER_MAX <= 16, "a mask of edges has 16 bits, and a polygon 16 corners");

/* A plate's top on screen. Caps and marks are laid out inside it with slab_inset. */
typedef struct {
    int32_t count;
    Vertex corners[PLATE_CORNER_MAX + 1]; /* the last repeats the first */
    Vertex centre;
    int32_t line; /* what part of the way from the side to the centre a thin line covers */
} SlabOutline;

void slab_outline(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                  SlabOutline *outline);

/* The outline drawn back by `halves` of a thin line and raised by `lift` subpixels. `corners` gets
 * count + 1 points. */
void slab_inset(const SlabOutline *outline, int32_t halves, int32_t lift, Point *corners);

/* `loose` when it has left its place, so that its steps hang in the air. */
void slab_draw_rock(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                    const SlabOutline *outline, Exposure exposure, bool loose);
void slab_draw_top(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline);
void slab_draw_stream(SceneCanvas *canvas, const Slab *slab, int32_t plate, const Ramp *ramp);
void slab_draw_props(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view);

/* The path of a plate's stream down the cliff, `fraction` of the way. */
Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction);
