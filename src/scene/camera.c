#include "scene/camera.h"

#include "raster/rect.h"
#include "scene/ramp.h"

enum {
    HEADROOM = CM(200),   /* above the far coast */
    CLIFF_SHOWN = CM(90), /* below the near one */
    TRIAL_FOCAL = 1 << 14,
    /* In degrees. A flatter view packs a crowd together, and a steeper one shows only heads. */
    PITCH_LEAST = 42,
    PITCH_MOST = 54,
    /* The eye is this many radii away, so that the far coast is nearly as large as the near one. */
    EYE_RADII = 7,
    EYE_FURTHEST = 110 * METRE,
};

void camera_prepare(Camera *camera) {
    for (int32_t i = DEPTH_NEAREST >> DEPTH_STEP_BITS; i < COUNT_OF(camera->reciprocals); i++) {
        camera->reciprocals[i] = (1U << (31 - DEPTH_STEP_BITS)) / (uint32_t)i;
    }
}

void camera_set(Camera *camera, Shot shot) {
    Vec3 pitch = vec3_polar(shot.pitch, ONE);
    Transform down = {
        {ONE, 0, 0}, {0, -pitch.x, -pitch.z}, {0, pitch.z, -pitch.x}, {0, 0, shot.distance}};
    Transform round = transform_facing((Angle)(ANGLE_QUARTER + shot.yaw));
    camera->shot = shot;
    camera->view = transform_chain(&down, &round);
    camera->eye = transform_turn_back(&camera->view, (Vec3){0, 0, -shot.distance});
    camera->sun = transform_turn(&camera->view, SUN);
}

static int32_t island_radius(const Island *island) {
    fix16_t radius = fix16_from_int(8);
    for (PlateSet left = island->rim; plates_any(left);) {
        radius = fix16_max(radius, vec2_length(island->sites[plates_take(&left)]));
    }
    return radius >> 8;
}

/* The island's bounds on screen, in subpixels. */
static Rect island_bounds(const Camera *camera, const Island *island) {
    Rect bounds = {-SUBPIXEL, -SUBPIXEL, SUBPIXEL, SUBPIXEL};
    for (PlateSet left = island->rim; plates_any(left);) {
        const Plate *plate = &island->plates[plates_take(&left)];
        for (int32_t i = 0; i < plate->corner_count; i++) {
            Vertex high = camera_vertex(camera, vec3_at(plate->corners[i], HEADROOM));
            Vertex low = camera_vertex(camera, vec3_at(plate->corners[i], -CLIFF_SHOWN));
            bounds = rect_union(bounds, (Rect){high.x, high.y, high.x, low.y});
        }
    }
    return bounds;
}

Shot camera_frame(Camera *camera, const Island *island, int32_t width, int32_t height) {
    int32_t top = height * SUBPIXEL / 12;
    int32_t room_x = width * SUBPIXEL * 61 / 64;
    int32_t room_y = height * SUBPIXEL - top;
    Shot shot = {.distance = int_min(island_radius(island) * EYE_RADII, EYE_FURTHEST),
                 .focal = TRIAL_FOCAL};
    /* The land is largest at the pitch where it fills both the width and the height. */
    Rect bounds;
    int32_t degrees = PITCH_LEAST;
    do {
        shot.pitch = degrees * DEGREE;
        camera_set(camera, shot);
        bounds = island_bounds(camera, island);
        degrees += 2;
    } while (degrees <= PITCH_MOST && (int64_t)(bounds.bottom - bounds.top) * room_x <
                                          (int64_t)(bounds.right - bounds.left) * room_y);
    shot.focal = int_min(room_x * TRIAL_FOCAL / (bounds.right - bounds.left),
                         room_y * TRIAL_FOCAL / (bounds.bottom - bounds.top));
    int32_t zoom = shot.focal * (65536 / TRIAL_FOCAL);
    int32_t spare_y = room_y - scaled(bounds.bottom - bounds.top, zoom);
    shot.centre = (Point){(width * SUBPIXEL - scaled(bounds.left + bounds.right, zoom)) / 2,
                          top + spare_y / 3 - scaled(bounds.top, zoom)};
    return shot;
}

Vec2 camera_ground_at(const Camera *camera, Point point) {
    const Shot *shot = &camera->shot;
    int64_t x = int_clamp(point.x, -SCREEN_REACH, SCREEN_REACH) - shot->centre.x;
    int64_t y = int_clamp(point.y, -SCREEN_REACH, SCREEN_REACH) - shot->centre.y;
    Vec3 seen = {(int32_t)(x * ONE / shot->focal), (int32_t)(y * ONE / shot->focal), ONE};
    seen = (Vec3){int_clamp(seen.x, -ONE, ONE), int_clamp(seen.y, -ONE, ONE), ONE};
    Vec3 ray = transform_turn_back(&camera->view, seen);
    /* A ray at or above the horizon never lands; take it as landing far away. */
    int32_t fall = int_max(-ray.y, ONE / 8);
    int32_t ground_x = camera->eye.x + ray.x * camera->eye.y / fall;
    int32_t ground_z = camera->eye.z + ray.z * camera->eye.y / fall;
    int32_t reach = 2 * ISLAND_REACH * METRE;
    return (Vec2){int_clamp(ground_x, -reach, reach) * 256,
                  int_clamp(ground_z, -reach, reach) * 256};
}
