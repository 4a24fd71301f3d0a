/* A slab is a plate as it is drawn: its rock, bevelled top, turf, stream and props. In each
 * function, `to_view` takes the plate from its place in the island to view space. */
#pragma once

#include "match/state.h"
#include "scene/terrain.h"

/* An exposure says which parts of a plate's rock can be seen. Each mask has a bit for each edge. */
typedef struct {
    uint16_t cliffs; /* No plate stands against these edges. */
    uint16_t steps;  /* A lower plate stands against these edges. */
    bool root;       /* The plate has cliffs, or its root shows from under other plates. */
} Exposure;
_Static_assert(PLATE_CORNER_MAX <= 16, "a mask of edges has 16 bits, and a polygon 16 corners");

/* This is a plate's top on screen. slab_inset lays out the turf and the marks inside it. */
typedef struct {
    int32_t count;
    Vertex corners[PLATE_CORNER_MAX + 1]; /* The last repeats the first. */
    Vertex centre;
    int32_t line; /* A thin line covers this part (of WHOLE) of the way from edge to centre. */
} SlabOutline;

void slab_outline(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                  SlabOutline *outline);

/* Insets the outline by `halves` halves of a thin line, and raises it by `lift` subpixels. Writes
 * count + 1 points to `corners`. */
void slab_inset(const SlabOutline *outline, int32_t halves, int32_t lift, Point *corners);

/* `loose` is true if the plate has left its place, so that its steps hang in the air. */
void slab_draw_rock(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                    const SlabOutline *outline, Exposure exposure, bool loose);
void slab_draw_top(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                   PlateKind kind);

/* slab_draw_top calls this to fill `rim`, which is just inside the seam, unless the plate is plain.
 */
void slab_draw_kind(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                    const Point *rim, PlateKind kind);

/* These name the model that stands on each kind of plate, or are NULL. */
extern const char *const PLATE_KIND_MODELS[PLATE_KIND_COUNT];

void slab_draw_stream(SceneCanvas *canvas, const Slab *slab, const Ramp *ramp);

/* An `emblem` that is not NULL stands in the middle of the plate, in place of its scenery. */
void slab_draw_props(const SceneCanvas *canvas, const Slab *slab, const Transform *to_view,
                     const Model *emblem);

/* Returns a point of a plate's stream. `across` and `fraction` (the way down) are 0..WHOLE. */
Vec3 slab_stream_at(const Slab *slab, int32_t across, int32_t fraction);
