/* Actors take steps that stop at edges and slide round corners, and follow routes between plates.
 */
#pragma once

#include "match/match.h"

/* No actor's centre comes nearer to the Heartstone's than this. */
enum { STONE_CLEARANCE = ONE_UNIT * 11 / 10 };

/* Returns the plates that an actor may step onto. */
static inline PlateSet walk_floor(const Ground *ground) {
    return plates_minus(ground->standing, ground->cracking);
}

static inline bool walk_within(Vec2 a, Vec2 b, fix16_t distance) {
    return vec2_distance_squared(a, b) < (int64_t)distance * distance;
}

/* This avoids vec2_polar, whose calls into libfixmath would be most of the cost of a tick. */
static inline Vec2 walk_ahead(Vec2 from, Angle heading, fix16_t length) {
    return (Vec2){from.x + (fix16_t)((int64_t)angle_cos(heading) * length >> 16),
                  from.z + (fix16_t)((int64_t)angle_sin(heading) * length >> 16)};
}

/* Returns the point `done`/`total` of the way from `from` to `to`. `total` is at most 255. */
static inline Vec2 walk_between(Vec2 from, Vec2 to, int32_t done, int32_t total) {
    return (Vec2){from.x + (to.x - from.x) * done / total, from.z + (to.z - from.z) * done / total};
}

/* Returns the plate of `floor` under `point`, or PLATE_NONE. */
int32_t walk_plate_at(const Island *island, PlateSet floor, Vec2 point);

/* Moves *position, which is on *plate, up to `length` towards `heading` without leaving `floor`.
 * It slides along whatever is in the way, and returns false if it cannot move at all. */
bool walk_step(const Island *island, PlateSet floor, Vec2 *position, uint8_t *plate, Angle heading,
               fix16_t length);

/* Returns a spot well inside `plate`, on the side towards `point` and clear of the Heartstone. */
Vec2 walk_landing(const Island *island, int32_t plate, Vec2 point);

/* Returns the plate of `set` whose site is nearest to `point`, or the heart if `set` is empty. */
int32_t walk_nearest(const Island *island, PlateSet set, Vec2 point);

/* Counts the steps from each plate to `goal` over `floor`. A plate with no such path gets
 * ROUTE_BLOCKED plus its steps to one that has, so that walkers still come up to the gap. */
enum { ROUTE_BLOCKED = 128 };
void route_fill(const Match *match, PlateSet floor, int32_t goal, uint8_t steps[PLATE_MAX]);

/* Returns the point to walk to from `position` on `plate`. That is just across the best edge on the
 * way to `goal`, or `goal` itself on its own plate. `lane`, 0..255, says where along the edge. */
Vec2 route_waypoint(const Match *match, const uint8_t steps[PLATE_MAX], int32_t plate,
                    Vec2 position, Vec2 goal, int32_t lane);
