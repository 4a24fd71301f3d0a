/* Drawing one plate: its root, cliffs, bevelled top, turf, stream and props. */
#pragma once

#include "scene/terrain.h"

/* Which of a plate's rock can be seen. Each mask has a bit for each edge. */
typedef struct {
    uint16_t cliffs; /* nothing stands against these */
    uint16_t steps;  /* a lower plate does */
    bool root;       /* it shows from under other plates */
} Exposure;

/* A plate's top on screen. Caps and marks are laid out inside it with slab_inset. */
typedef struct {
    int32_t count;
    Spot corners[PLATE_CORNER_MAX + 1]; /* the last repeats the first */
    Spot centre;
    int32_t pixel_x, pixel_y; /* what part of the way to the centre a thin line covers */
} Outline;

/* `lens` takes the plate from its place in the island to view space. */
void slab_outline(const Brush *brush, const Slab *slab, const Transform *lens, Outline *outline);

/* The outline drawn back by `halves` of a thin line; `corners` gets count + 1 spots. */
void slab_inset(const Outline *outline, int32_t halves, Spot *corners);

/* A plate that has left its place has no `stream`: pass NULL. */
void slab_draw(Brush *brush, const Slab *slab, int32_t plate, const Transform *lens,
               Exposure exposure, const Ramp *stream);

void slab_draw_props(const Brush *brush, const Slab *slab, const Transform *lens);

/* The path of a plate's stream down the cliff, `fraction` of the way. */
Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction);
