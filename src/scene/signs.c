#include "scene/signs.h"

#include "match/lure.h"
#include "match/strike.h"
#include "scene/marks.h"
#include "scene/ring.h"

enum {
    GAUGE_SEGMENTS = RING_SEGMENTS,
    SLAM_RING_TICKS = 12,
    PIN_HEIGHT = CM(270),
    LANTERN_HEIGHT = CM(230),
    LURE_RING = CM(150),
    FUEL_STEPS = 13, /* The bar under the lantern is this many thin lines long. */
};

#define COLOUR_LURE COLOUR_HEX(0x70F0FF)
#define COLOUR_HEART COLOUR_HEX(0xFFE870)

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
    ring_draw(canvas, centre, CM(95), ring_arc(lit), 2, COLOUR_HEART);
    /* The halo shrinks with the health too. */
    Vertex stone = camera_vertex(canvas->camera, vec3_raised(centre, CM(175)));
    radius = radius * (lit + GAUGE_SEGMENTS / 2) / GAUGE_SEGMENTS;
    canvas->surface = SURFACE_GLASS;
    if (lit > 0) {
        scene_oval(canvas, stone, radius, radius, COLOUR_HEART, PATTERN_DOTS);
        scene_oval(canvas, stone, radius * 3 / 4, radius * 3 / 4, COLOUR_HEART, PATTERN_HALF);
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
    Vertex corners[] = {ring_vertex(canvas, at, facing - 22 * DEGREE, CM(140)),
                        ring_vertex(canvas, at, facing, CM(215)),
                        ring_vertex(canvas, at, facing + 22 * DEGREE, CM(140))};
    canvas->surface = SURFACE_GLASS;
    const Colour rings[] = {INK, PAPER, COLOUR_HEX(0x183890)};
    Vertex feet = vertex_snapped(camera_vertex(canvas->camera, at));
    int32_t radius = scene_length(canvas, feet, CM(115));
    for (int32_t i = 0; i < COUNT_OF(rings); i++) {
        int32_t in = i * (i + 1) / 2 * canvas->line;
        scene_oval(canvas, feet, radius - in, radius * 3 / 4 - in, rings[i], PATTERN_SOLID);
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
    ring_draw(canvas, world_ground(world, player->plate, player->position), radius, RING_WHOLE,
              age < SLAM_RING_TICKS / 2 ? 2 : 1, COLOUR_PLAYER);
}

/* The post and its ring are under the crowd, and the lantern is over it. */
static void draw_lure_post(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Lure *lure = &world->state->lure;
    Vec3 at = world_ground(world, lure->plate, lure->position);
    if (scene_item(canvas, ITEM_LURE_POST, LAYER_MOVING, &at, sizeof at)) {
        canvas->surface = SURFACE_GLASS;
        ring_draw(canvas, at, LURE_RING, RING_DASHED, 3, INK);
        ring_draw(canvas, at, LURE_RING, RING_DASHED, 1, COLOUR_LURE);
        Vertex foot = vertex_snapped(camera_vertex(canvas->camera, at));
        foot.x += canvas->line / 2;
        Vertex top = {foot.x, world_pixel(world, vec3_raised(at, LANTERN_HEIGHT)).y, foot.depth};
        scene_line(canvas, foot, top, 3 * canvas->line, INK);
        scene_line(canvas, foot, top, canvas->line, COLOUR_LURE);
    }
}

/* The bar under the lantern shortens as the lure burns, and blinks when it is nearly out. */
static void draw_lantern(World *world) {
    SceneCanvas *canvas = &world->canvas;
    const Lure *lure = &world->state->lure;
    int32_t line = canvas->line;
    Vec3 at = world_ground(world, lure->plate, lure->position);
    int32_t left =
        progress(lure->until - world->state->now, ticks_of_ms(world->match->rules.lure.life_ms));
    int32_t fuel = (left * FUEL_STEPS + WHOLE - 1) / WHOLE;
    Point foot = {world_pixel(world, at).x, world_pixel(world, vec3_raised(at, LANTERN_HEIGHT)).y};
    bool low = left < WHOLE / 4 && world_blink(world, 8);
    int32_t key[] = {foot.x, foot.y, fuel, low};
    if (!scene_item(canvas, ITEM_LURE, LAYER_MOVING, key, sizeof key)) {
        return;
    }
    glyph_draw(canvas, &world->models->glyphs[GLYPH_LANTERN], foot);
    int32_t x = foot.x - FUEL_STEPS / 2 * line;
    scene_box(canvas,
              (Rect){x - line, foot.y - line, x + (FUEL_STEPS + 1) * line, foot.y + 3 * line},
              low ? COLOUR_DANGER : INK, PATTERN_SOLID);
    scene_box(canvas, (Rect){x, foot.y, x + fuel * line, foot.y + 2 * line}, PAPER, PATTERN_SOLID);
}

bool signs_ring_player(const World *world) {
    return world->state->player.state != PLAYER_FALLING && world->state->phase == PHASE_PLAY &&
           !world->view->showcase;
}

void signs_draw_ground(World *world) {
    draw_heart_gauge(world);
    if (lure_is_lit(world->state)) {
        draw_lure_post(world);
    }
    draw_slam(world);
    if (signs_ring_player(world)) {
        draw_player_ring(world);
    }
}

static void draw_pin(World *world) {
    const Player *player = &world->state->player;
    Vec3 at = vec3_raised(world_ground(world, player->plate, player->position), PIN_HEIGHT);
    world_glyph(world, ITEM_PLAYER_PIN, GLYPH_PIN, world_pixel(world, at));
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
        Vertex foot = vertex_snapped(vertex_moved(outline.centre, 0, 4 * canvas->line));
        glyph_draw(canvas, &world->models->glyphs[GLYPH_RAISE], vertex_point(foot));
    }
}

void signs_draw_over(World *world) {
    if (lure_is_lit(world->state)) {
        draw_lantern(world);
    }
    PlateSet blamed = world->preview.blamed;
    for (int32_t i = 0; i < LOCK_MAX && plates_any(blamed); i++) {
        Point foot = world_pixel(world, world->terrain->slabs[plates_take(&blamed)].centre);
        foot.y += 6 * world->canvas.line;
        world_glyph(world, ITEM_LOCK + i, GLYPH_LOCK, foot);
    }
    if (signs_ring_player(world)) {
        draw_raise_target(world);
        draw_pin(world);
    }
}
