/* Rings lie level on the ground. They show a reach, or a time that runs out. */
#pragma once

#include "scene/scene_canvas.h"

enum { RING_SEGMENTS = 12, RING_WHOLE = (1 << RING_SEGMENTS) - 1, RING_DASHED = RING_WHOLE / 3 };

static inline Vertex ring_vertex(const SceneCanvas *canvas, Vec3 centre, int32_t angle,
                                 int32_t radius) {
    return camera_vertex(canvas->camera, vec3_add(centre, vec3_polar(angle, radius)));
}

/* Draws the segments whose bits are set, clockwise from the far side. `width` is in thin lines. */
static inline void ring_draw(const SceneCanvas *canvas, Vec3 centre, int32_t radius,
                             uint32_t segments, int32_t width, Colour colour) {
    Vertex from = ring_vertex(canvas, centre, -ANGLE_QUARTER, radius);
    for (int32_t i = 1; segments != 0; i++, segments >>= 1) {
        Vertex to = ring_vertex(canvas, centre, i * 65536 / RING_SEGMENTS - ANGLE_QUARTER, radius);
        if (segments & 1) {
            scene_line(canvas, from, to, width * canvas->line, colour);
        }
        from = to;
    }
}

/* Returns the mask of a ring's first `count` segments. */
static inline uint32_t ring_arc(int32_t count) {
    return (1U << count) - 1;
}
