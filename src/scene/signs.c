#include "scene/signs.h"

#include "match/enemies/enemy.h"
#include "match/strike.h"
#include "scene/marks.h"

enum {
    GAUGE_SEGMENTS = 10,
    SLAM_RING_TICKS = 12,
    PIN_HEIGHT = CM(270),
};

#define COLOUR_HEART COLOUR_HEX(0xFFE870)

static Vertex vertex_round(const SceneCanvas *canvas, Vec3 centre, int32_t angle, int32_t radius) {
    return camera_vertex(canvas->camera, vec3_add(centre, vec3_polar(angle, radius)));
}

/* The first `shown` of a ring's `count` segments, from the far side round. */
static void draw_ring(const SceneCanvas *canvas, Vec3 centre, int32_t radius, int32_t shown,
                      int32_t count, int32_t width, Colour colour) {
    Vertex from = vertex_round(canvas, centre, -ANGLE_QUARTER, radius);
    for (int32_t i = 1; i <= shown; i++) {
        Vertex to = vertex_round(canvas, centre, i * 65536 / count - ANGLE_QUARTER, radius);
        scene_line(canvas, from, to, width, colour);
        from = to;
    }
}

static void draw_heart_gauge(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Heart *heart = &world->state->heart;
    int32_t lit = (progress(heart->health, heart->health_max) * GAUGE_SEGMENTS + 255) / WHOLE;
    if (!scene_item(canvas, ITEM_HEART_GAUGE, LAYER_STILL, &lit, sizeof lit)) {
        return;
    }
    Vec3 centre = {0, world->terrain->slabs[PLATE_HEART].centre.y, 0};
    Vertex middle = camera_vertex(canvas->camera, centre);
    int32_t radius = scene_length(canvas, middle, CM(125));
    int32_t squash = swing(canvas->camera->shot.pitch, WHOLE);
    canvas->surface = PLATE_HEART;
    scene_oval(canvas, middle, radius, mix(0, radius, squash), COLOUR_HEX(0x582838), PATTERN_SOLID);
    draw_ring(canvas, centre, CM(95), lit, GAUGE_SEGMENTS, 2 * canvas->line, COLOUR_HEART);
    /* The halo shrinks with the health too. */
    Vertex stone = camera_vertex(canvas->camera, vec3_raised(centre, CM(190)));
    radius = radius * (lit + GAUGE_SEGMENTS / 2) / GAUGE_SEGMENTS;
    canvas->surface = SURFACE_GLASS;
    if (lit > 0) {
        scene_oval(canvas, stone, radius * 5 / 4, radius * 5 / 4, COLOUR_HEART, PATTERN_DOTS);
        scene_oval(canvas, stone, radius * 7 / 8, radius * 7 / 8, COLOUR_HEART, PATTERN_HALF);
    }
}

/* A ring round the player's feet, and an arrowhead that is bright when a strike is ready. */
static void draw_player_ring(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Player *player = &world->state->player;
    Vec3 at = world_ground(world, player->plate, player->position);
    int32_t key[] = {at.x, at.y, at.z, player->facing, player->strike_ready <= world->state->now};
    if (!scene_item(canvas, ITEM_PLAYER_RING, LAYER_MOVING, key, sizeof key)) {
        return;
    }
    Angle facing = direction_angle(player->facing);
    Vertex corners[] = {vertex_round(canvas, at, facing - 22 * DEGREE, CM(140)),
                        vertex_round(canvas, at, facing, CM(215)),
                        vertex_round(canvas, at, facing + 22 * DEGREE, CM(140))};
    canvas->surface = SURFACE_GLASS;
    const Colour rings[] = {INK, PAPER, COLOUR_HEX(0x183890)};
    Vertex feet = vertex_snapped(camera_vertex(canvas->camera, at));
    int32_t radius = scene_length(canvas, feet, CM(128));
    for (int32_t i = 0; i < COUNT_OF(rings); i++) {
        int32_t in = i * (i + 1) / 2 * canvas->line;
        scene_oval(canvas, feet, radius - in, radius * 5 / 8 - in * 3 / 4, rings[i], PATTERN_SOLID);
    }
    scene_outline(canvas, corners, 3, 0, INK);
    scene_polygon(canvas, corners, 3, key[4] ? PAPER : COLOUR_HEX(0x305078));
}

static void draw_slam(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Player *player = &world->state->player;
    int32_t age = world_since(world, player->struck_at);
    if (age >= SLAM_RING_TICKS) {
        return;
    }
    scene_item(canvas, ITEM_SLAM, LAYER_MOVING, NULL, 0);
    canvas->surface = SURFACE_GLASS;
    int32_t radius = mix(METRE, 3 * METRE, ease_out(progress(age, SLAM_RING_TICKS)));
    draw_ring(canvas, world_ground(world, player->plate, player->position), radius, 12, 12,
              canvas->line * (age < SLAM_RING_TICKS / 2 ? 2 : 1), COLOUR_PLAYER);
}

/* Rings show a rooted enemy's reach, slam and free time. An outline shows a plate being mended. */
static void draw_threat(World *world, int32_t index) {
    SceneCanvas *canvas = &world->canvas;
    const Enemy *enemy = &world->state->enemies[index];
    bool winding = enemy->state == ENEMY_WINDING;
    bool rings = enemy_is_slamming(enemy) || enemy->state >= ENEMY_ROOTED;
    if (!rings && !(winding && ability_of(enemy)->mends && enemy->act == ACT_ABILITY)) {
        return;
    }
    int32_t time = progress(world->state->now - enemy->since, enemy->until - enemy->since);
    Vec3 at = world_ground(world, enemy->plate, enemy->position);
    int32_t reach = CM(enemy_rules(world->match, enemy)->reach_cm);
    int32_t key[] = {time * 12 / WHOLE, enemy->state, rings, reach,
                     enemy->target,     at.x,         at.y,  at.z};
    if (!scene_item(canvas, ITEM_THREAT + index, LAYER_MOVING, key, sizeof key)) {
        return;
    }
    canvas->surface = SURFACE_GLASS;
    if (!rings) {
        SlabOutline outline;
        slab_outline(canvas, &world->terrain->slabs[enemy->target], &canvas->camera->view,
                     &outline);
        marks_edges(canvas, &outline, (2U << key[0] / 2) - 1, COLOUR_HEX(0xFF9020));
    } else if (winding) {
        draw_ring(canvas, at, reach, 12, 12, 2 * canvas->line, COLOUR_DANGER);
        draw_ring(canvas, at, reach * (key[0] + 4) / 16, 12, 12, canvas->line, PAPER);
    } else if (enemy->state == ENEMY_ROOTED) {
        draw_ring(canvas, at, reach, 12, 12, canvas->line, COLOUR_HEX(0x70FFC0));
    } else {
        draw_ring(canvas, at, 3 * METRE / 2, 12, 12, 4 * canvas->line, INK);
        draw_ring(canvas, at, 3 * METRE / 2, 12 - key[0], 12, 2 * canvas->line, PAPER);
    }
}

bool signs_ring_player(const World *world) {
    return world->state->player.state != PLAYER_FALLING && world->state->phase == PHASE_PLAY &&
           !world->view->showcase;
}

void signs_draw_ground(World *world) {
    draw_heart_gauge(world);
    for (int32_t i = 0; i < world->state->enemy_slots; i++) {
        draw_threat(world, i);
    }
    draw_slam(world);
    if (signs_ring_player(world)) {
        draw_player_ring(world);
    }
}

/* A triangle of whole pixels with its point at `tip`; `height` is in thin lines, and up if
 * positive. */
static void draw_pointer(const SceneCanvas *canvas, Vertex tip, int32_t half_width, int32_t height,
                         Colour colour) {
    int32_t side = (height > 0 ? half_width : -half_width) * canvas->line;
    Vertex corners[] = {tip, vertex_moved(tip, -side, -height * canvas->line),
                        vertex_moved(tip, side, -height * canvas->line)};
    scene_outline(canvas, corners, 3, 0, INK);
    scene_polygon(canvas, corners, 3, colour);
}

/* A warning triangle with an exclamation mark, where an enemy will climb. */
static void draw_warning(World *world, int32_t index) {
    SceneCanvas *canvas = &world->canvas;
    const Enemy *enemy = &world->state->enemies[index];
    bool lit = world_blink(world, 8);
    Vec3 at = world_ground(world, enemy->plate, enemy->position);
    Vertex tip = vertex_snapped(camera_vertex(canvas->camera, at));
    tip = (Vertex){tip.x + canvas->line / 2, tip.y - canvas->line * (8 + lit), lit};
    if (!scene_item(canvas, ITEM_ENEMY + index, LAYER_MOVING, &tip, sizeof tip)) {
        return;
    }
    int32_t line = canvas->line;
    canvas->surface = SURFACE_GLASS;
    draw_pointer(canvas, tip, 5, -9, lit ? COLOUR_CAUTION : COLOUR_HEX(0xFF7820));
    scene_line(canvas, vertex_moved(tip, 0, 3 * line), vertex_moved(tip, 0, 6 * line), line, INK);
    scene_line(canvas, vertex_moved(tip, 0, 7 * line), vertex_moved(tip, 0, 8 * line), line, INK);
}

static void draw_pin(World *world) {
    const Player *player = &world->state->player;
    SceneCanvas *canvas = &world->canvas;
    Vec3 at = vec3_raised(world_ground(world, player->plate, player->position), PIN_HEIGHT);
    Vertex tip = vertex_snapped(camera_vertex(canvas->camera, at));
    tip = (Vertex){tip.x + canvas->line / 2, tip.y, 0};
    if (scene_item(canvas, ITEM_PLAYER_PIN, LAYER_MOVING, &tip, sizeof tip)) {
        canvas->surface = SURFACE_GLASS;
        draw_pointer(canvas, tip, 5, 7, PAPER);
        Vertex inner = vertex_moved(tip, 0, -2 * canvas->line);
        int32_t line = canvas->line;
        scene_triangle(canvas, inner, vertex_moved(inner, -3 * line, -4 * line),
                       vertex_moved(inner, 3 * line, -4 * line), COLOUR_HEX(0x2080FF));
    }
}

/* While land hangs loose, an arrow shows the plate that a raise would lift. */
static void draw_raise_target(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Player *player = &world->state->player;
    bool wanted =
        plates_any(world->state->ground.detaching) && player->raise_ready <= world->state->now;
    int32_t plate =
        wanted ? strike_raise_target(world->match, player->plate, player->facing) : PLATE_NONE;
    if (plate != PLATE_NONE && scene_item(canvas, ITEM_RAISE, LAYER_MOVING, &plate, sizeof plate)) {
        SlabOutline outline;
        slab_outline(canvas, &world->terrain->slabs[plate], &canvas->camera->view, &outline);
        canvas->surface = SURFACE_GLASS;
        marks_edges(canvas, &outline, UINT32_MAX, COLOUR_PLAYER);
        draw_pointer(canvas, vertex_moved(outline.centre, 0, -3 * canvas->line), 4, -5, PAPER);
    }
}

/* A cross over an enemy that a strike now would take. */
static void draw_cross(World *world, int32_t index) {
    SceneCanvas *canvas = &world->canvas;
    const Enemy *enemy = &world->state->enemies[index];
    Vec3 at = vec3_raised(world_ground(world, enemy->plate, enemy->position),
                          world->models->enemies[enemy->kind].gait.height);
    Point foot = vertex_point(vertex_snapped(camera_vertex(canvas->camera, at)));
    if (scene_item(canvas, ITEM_CROSS + index, LAYER_MOVING, &foot, sizeof foot)) {
        canvas->surface = SURFACE_GLASS;
        Vertex middle = {foot.x + canvas->line / 2, foot.y - canvas->line * 7 / 2, 0};
        int32_t arm = canvas->line * 3 / 2;
        scene_oval(canvas, middle, 3 * canvas->line, 3 * canvas->line, INK, PATTERN_SOLID);
        scene_line(canvas, vertex_moved(middle, -arm, -arm), vertex_moved(middle, arm, arm),
                   canvas->line, COLOUR_CAUTION);
        scene_line(canvas, vertex_moved(middle, -arm, arm), vertex_moved(middle, arm, -arm),
                   canvas->line, COLOUR_CAUTION);
    }
}

void signs_draw_over(World *world) {
    for (int32_t i = 0; i < world->state->enemy_slots && !world->view->showcase; i++) {
        if (world->state->enemies[i].state == ENEMY_WARNED) {
            draw_warning(world, i);
        } else if ((world->state->aim.caught >> i & 1) && scene_shows_aim(world->state)) {
            draw_cross(world, i);
        }
    }
    if (signs_ring_player(world)) {
        draw_raise_target(world);
        draw_pin(world);
    }
}
