/* The camera looks down on the heart in perspective, from a fixed distance. In view space, x is to
 * the right, y is down and z is away from the eye. */
#pragma once

#include "island/island.h"
#include "raster/frame.h"
#include "scene/space.h"

enum {
    DEPTH_NEAREST = 8 * METRE,
    DEPTH_FURTHEST = 255 * METRE,
    DEPTH_STEP_BITS = 6,
    SCREEN_REACH = 7000 * SUBPIXEL, /* This leaves room for shapes within RASTER_REACH. */
};

/* A Vertex is a point on screen, in subpixels, with its depth in view space. */
typedef struct {
    int32_t x, y, depth;
} Vertex;

/* A shot is the camera's settings for one view of an island. */
typedef struct {
    int32_t yaw, pitch; /* These are in Angle units. Yaw 0 faces along -z. */
    int32_t distance;
    int32_t focal; /* subpixels */
    Point centre;  /* The heart is at this point on screen. */
} Shot;

typedef struct {
    Shot shot;
    Transform view;
    Vec3 eye; /* in the world */
    Vec3 sun; /* in view space */
    /* The table holds 2^31 / depth, because many of our CPUs have no division instruction. */
    uint32_t reciprocals[(DEPTH_FURTHEST >> DEPTH_STEP_BITS) + 2];
} Camera;

void camera_prepare(Camera *camera);
void camera_set(Camera *camera, Shot shot);

/* Returns the still shot for play, which shows the island, its cliffs and figures on the coast. */
Shot camera_frame(Camera *camera, const Island *island, int32_t width, int32_t height);

/* Returns the point of the plane y = 0 that shows at `point` on screen. */
Vec2 camera_ground_at(const Camera *camera, Point point);

/* Returns the scale at this depth: subpixels for each step of world length, in 16.16. */
static inline int32_t camera_scale(const Camera *camera, int32_t depth) {
    depth = int_clamp(depth, DEPTH_NEAREST, DEPTH_FURTHEST);
    const uint32_t *entry = &camera->reciprocals[depth >> DEPTH_STEP_BITS];
    uint32_t between = (uint32_t)depth & ((1U << DEPTH_STEP_BITS) - 1);
    uint32_t reciprocal = entry[0] - (((entry[0] - entry[1]) * between) >> DEPTH_STEP_BITS);
    return (int32_t)(((uint64_t)reciprocal * (uint32_t)camera->shot.focal) >> 15);
}

static inline int32_t scaled(int32_t length, int32_t scale) {
    return (int32_t)(((int64_t)length * scale) >> 16);
}

/* `to_view` takes the point to view space. It is camera->view, perhaps chained to a model's own. */
static inline Vertex camera_project(const Camera *camera, const Transform *to_view, Vec3 point) {
    Vec3 seen = transform_point(to_view, point);
    int32_t scale = camera_scale(camera, seen.z);
    int32_t x = camera->shot.centre.x + scaled(seen.x, scale);
    int32_t y = camera->shot.centre.y + scaled(seen.y, scale);
    return (Vertex){int_clamp(x, -SCREEN_REACH, SCREEN_REACH),
                    int_clamp(y, -SCREEN_REACH, SCREEN_REACH), seen.z};
}

static inline Vertex camera_vertex(const Camera *camera, Vec3 point) {
    return camera_project(camera, &camera->view, point);
}

static inline Point vertex_point(Vertex vertex) {
    return (Point){vertex.x, vertex.y};
}

static inline Point point_mix(Point from, Point to, int32_t fraction) {
    return (Point){mix(from.x, to.x, fraction), mix(from.y, to.y, fraction)};
}

static inline Vertex vertex_mix(Vertex from, Vertex to, int32_t fraction) {
    return (Vertex){mix(from.x, to.x, fraction), mix(from.y, to.y, fraction),
                    mix(from.depth, to.depth, fraction)};
}

static inline Vertex vertex_moved(Vertex vertex, int32_t x, int32_t y) {
    return (Vertex){vertex.x + x, vertex.y + y, vertex.depth};
}
