#include "scene/threats.h"

#include "match/enemies/enemy.h"
#include "match/puzzle/still.h"
#include "scene/colossus.h"
#include "scene/effects.h"
#include "scene/marks.h"
#include "scene/ring.h"

enum { CHEVRON_SPACING = CM(130), CLOCK_RADIUS = CM(160) };

#define COLOUR_ROOTS COLOUR_HEX(0x70FFC0)
#define COLOUR_MASON COLOUR_HEX(0xFF9020)

/* A threat holds all that its shapes depend on, so it is also the cache key. */
typedef struct Threat Threat;
struct Threat {
    void (*draw)(World *world, const Threat *threat);
    Vec3 at;
    int32_t step; /* This counts the twelfths of the enemy's state that have passed. */
    int32_t reach, plate, target, facing;
};

static SlabOutline outline_of(const World *world, int32_t plate) {
    SlabOutline outline;
    slab_outline(&world->canvas, &world->terrain->slabs[plate], &world->canvas.camera->view,
                 &outline);
    return outline;
}

static void draw_roots(World *world, const Threat *threat) {
    ring_draw(&world->canvas, vec3_raised(threat->at, -CM(16)), threat->reach, RING_WHOLE, 1, INK);
    ring_draw(&world->canvas, threat->at, threat->reach, RING_WHOLE, 1, COLOUR_ROOTS);
}

/* The inner ring meets the outer one when the blow lands. */
static void draw_slam(World *world, const Threat *threat) {
    const SceneCanvas *canvas = &world->canvas;
    Vertex middle = camera_vertex(canvas->camera, threat->at);
    int32_t radius = scene_length(canvas, middle, threat->reach);
    scene_oval(canvas, middle, radius, swing(canvas->camera->shot.pitch, radius), COLOUR_DANGER,
               PATTERN_QUARTER);
    ring_draw(canvas, threat->at, threat->reach, RING_WHOLE, 2, COLOUR_DANGER);
    ring_draw(canvas, threat->at, threat->reach * (threat->step + 4) / 16, RING_WHOLE, 1, PAPER);
}

static void draw_clock(World *world, const Threat *threat) {
    ring_draw(&world->canvas, threat->at, CLOCK_RADIUS, RING_WHOLE, 4, INK);
    ring_draw(&world->canvas, threat->at, CLOCK_RADIUS, ring_arc(RING_SEGMENTS - threat->step), 2,
              PAPER);
}

static void draw_landing(World *world, const Threat *threat) {
    ring_draw(&world->canvas, threat->at, CLOCK_RADIUS, RING_WHOLE, 4, INK);
    ring_draw(&world->canvas, threat->at, CLOCK_RADIUS, RING_DASHED, 2, COLOUR_ROOTS);
}

/* A mason staples its plate to each neighbour, and outlines a plate as it mends that. */
static void draw_masonry(World *world, const Threat *threat) {
    const SceneCanvas *canvas = &world->canvas;
    if (threat->target != PLATE_NONE) {
        SlabOutline outline = outline_of(world, threat->target);
        marks_edges(canvas, &outline, (2U << threat->step / 2) - 1, COLOUR_MASON);
    }
    if (threat->plate == PLATE_NONE) {
        return;
    }
    SlabOutline outline = outline_of(world, threat->plate);
    marks_edges(canvas, &outline, UINT32_MAX, COLOUR_MASON);
    for (int32_t i = 0; i < outline.count; i++) {
        Vertex seam = vertex_mix(outline.corners[i], outline.corners[i + 1], WHOLE / 2);
        Vertex in = vertex_mix(seam, outline.centre, WHOLE / 6);
        Vertex out = vertex_mix(seam, outline.centre, -WHOLE / 6);
        scene_line(canvas, in, out, 4 * canvas->line, INK);
        scene_line(canvas, in, out, 2 * canvas->line, COLOUR_HEX(0xE8E8F0));
    }
}

/* Arrowheads run the length of a charge, and light up one by one until it starts. */
static void draw_charge(World *world, const Threat *threat) {
    const SceneCanvas *canvas = &world->canvas;
    int32_t count = threat->reach / CHEVRON_SPACING;
    for (int32_t i = 1; i <= count; i++) {
        Vec3 at = vec3_add(threat->at, vec3_polar(threat->facing, i * CHEVRON_SPACING));
        Vertex corners[] = {ring_vertex(canvas, at, threat->facing - ANGLE_QUARTER, CM(80)),
                            ring_vertex(canvas, at, threat->facing, CM(85)),
                            ring_vertex(canvas, at, threat->facing + ANGLE_QUARTER, CM(80))};
        scene_outline(canvas, corners, 3, 0, INK);
        scene_polygon(canvas, corners, 3,
                      i * RING_SEGMENTS <= threat->step * count ? PAPER : COLOUR_DANGER);
    }
}

static void draw_burst(World *world, const Threat *threat) {
    effects_draw_burst(world, threat->at, threat->step * WHOLE / RING_SEGMENTS, threat->reach);
}

/* Returns how much of `length` ahead of the enemy is land. */
static int32_t run_ahead(const World *world, const Enemy *enemy, int32_t length) {
    int32_t run = 0;
    for (; run + CHEVRON_SPACING <= length; run += CHEVRON_SPACING) {
        Vec2 step = vec2_polar(enemy->facing, (run + CHEVRON_SPACING) * 256);
        int32_t plate = island_plate_at(world->island, vec2_add(enemy->position, step));
        if (plate == PLATE_NONE || !plates_has(world->state->ground.standing, plate)) {
            break;
        }
    }
    return run;
}

static int32_t twelfths(const World *world, Stamp since, Stamp until) {
    return progress(world->state->now - since, until - since) * RING_SEGMENTS / WHOLE;
}

static void find_foot_threat(const World *world, const Enemy *foot, Threat *threat) {
    const Colossus *colossus = world->colossus;
    bool stepping = foot->state == ENEMY_AIRBORNE && foot->act == ACT_ABILITY;
    if (foot->state == ENEMY_WINDING || stepping) {
        threat->draw = draw_slam;
        threat->at = world_ground(world, foot->target, world->island->sites[foot->target]);
        threat->step = stepping ? 8 + threat->step / 3 : threat->step * 2 / 3;
    } else if (foot->state == ENEMY_FREE && world_since(world, foot->since) < STAMP_TICKS) {
        threat->draw = draw_burst;
        threat->step = twelfths(world, foot->since, foot->since + STAMP_TICKS);
    } else if (foot->state == ENEMY_FREE && colossus->stuck) {
        threat->draw = draw_clock;
        threat->step = twelfths(world, colossus->stuck_since, colossus->stuck_until);
    }
}

static void find_rooted_threat(const Enemy *enemy, Threat *threat) {
    switch (enemy->state) {
    case ENEMY_ROOTED:
        threat->draw = draw_roots;
        threat->step = 0;
        break;
    case ENEMY_WINDING:
        threat->draw = draw_slam;
        break;
    case ENEMY_FREE:
        threat->draw = draw_clock;
        break;
    case ENEMY_AIRBORNE:
        threat->draw = draw_landing;
        threat->step = 0;
        break;
    default:
        break;
    }
}

/* `threat` comes filled in for the enemy's place and time, but with nothing to draw. */
static void find_threat(const World *world, const Enemy *enemy, Threat *threat) {
    const Ability *ability = ability_of(enemy);
    bool winding = enemy->state == ENEMY_WINDING;
    if (ability->strides) {
        find_foot_threat(world, enemy, threat);
    } else if (ability->roots && !time_is_still(world->match)) {
        find_rooted_threat(enemy, threat);
    } else if (enemy->state == ENEMY_AIRBORNE && enemy->act == ACT_HEAVED) {
        threat->draw = draw_burst;
        threat->at = vec3_at(enemy->from, threat->at.y);
        threat->reach = 0;
    } else if (winding && enemy->act == ACT_CHARGE) {
        threat->draw = draw_charge;
        threat->facing = enemy->facing;
        threat->reach = run_ahead(world, enemy, CM(enemy_rules(world->match, enemy)->charge_cm));
    } else if (ability->mends) {
        bool mending = winding && enemy->act == ACT_ABILITY;
        bool pinning = enemy_is_pinning(world->match, enemy);
        threat->draw = mending || pinning ? draw_masonry : NULL;
        threat->at = (Vec3){0, 0, 0};
        threat->step = mending ? threat->step : 0;
        threat->plate = pinning ? enemy->plate : PLATE_NONE;
        threat->target = mending ? enemy->target : PLATE_NONE;
    }
}

void threats_draw(World *world) {
    for (int32_t i = 0; i < world->state->enemy_slots; i++) {
        const Enemy *enemy = &world->state->enemies[i];
        bool plain = enemy->state == ENEMY_WALKING && !ability_of(enemy)->mends;
        if (plain || !enemy_is_alive(enemy) || enemy->state == ENEMY_WARNED) {
            continue;
        }
        Threat threat = {.at =
                             vec3_at(enemy->position, world->terrain->slabs[enemy->plate].centre.y),
                         .step = twelfths(world, enemy->since, enemy->until),
                         .reach = CM(enemy_rules(world->match, enemy)->reach_cm)};
        find_threat(world, enemy, &threat);
        if (threat.draw &&
            scene_item(&world->canvas, ITEM_THREAT + i, LAYER_MOVING, &threat, sizeof threat)) {
            world->canvas.surface = SURFACE_GLASS;
            threat.draw(world, &threat);
        }
    }
}
