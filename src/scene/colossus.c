#include "scene/colossus.h"

#include "match/enemies/enemy.h"
#include "scene/plates.h"

enum {
    STANDING_HEIGHT = CM(520), /* of the body's underside */
    STUCK_HEIGHT = CM(330),
    ANKLE_HEIGHT = CM(190),
    HIP_REACH = CM(170),
    KNEE_RISE = CM(260),
    BODY_RADIUS = CM(330),
    SAG_TICKS = 24,
};

/* The body comes up from here, in front of the island and below the frame. */
#define LAIR ((Vec3){0, -14 * METRE, 22 * METRE})

#define COLOUR_LEG_LIT COLOUR_HEX(0xD8C8A8)
#define COLOUR_LEG_SHADE COLOUR_HEX(0x887068)
#define COLOUR_KNEE COLOUR_HEX(0xFF7018)

/* Returns how far a foot is with its arrival, through its warning and then its climb. */
static int32_t arrival_of(const World *world, const Enemy *foot) {
    int32_t time = progress(world->state->now - foot->since, foot->until - foot->since);
    if (foot->state == ENEMY_WARNED) {
        return time * 5 / 8;
    }
    return foot->state == ENEMY_CLIMBING ? mix(WHOLE * 5 / 8, WHOLE, time) : WHOLE;
}

/* Finds the feet that carry the body: those that live, or else those that fall. */
static int32_t find_feet(const World *world, int32_t *slots) {
    const MatchState *state = world->state;
    int32_t count = 0;
    bool alive = false;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *foot = &state->enemies[i];
        if (!ability_of(foot)->strides || foot->state == ENEMY_ABSENT) {
            continue;
        }
        if (enemy_is_alive(foot) && !alive) {
            alive = true;
            count = 0;
        }
        if (enemy_is_alive(foot) == alive && count < LEG_MAX) {
            slots[count++] = i;
        }
    }
    return count;
}

/* The body lets the ground show through while it would hide the player, or the player aims. */
static bool is_in_the_way(const World *world, const Figure *body) {
    const SceneCanvas *canvas = &world->canvas;
    Vertex middle = camera_vertex(canvas->camera, vec3_raised(body->ground, body->lift + METRE));
    Vertex player = camera_vertex(canvas->camera, vec3_at(world->state->player.position, METRE));
    int32_t radius = scene_length(canvas, middle, BODY_RADIUS);
    return world->preview.detail == PREVIEW_FULL ||
           (int_abs(player.x - middle.x) < radius && int_abs(player.y - middle.y) < radius);
}

static void pose_body(const World *world, Colossus *colossus, Vec3 centre, int32_t arrival) {
    Stamp now = world->state->now;
    int32_t sag = 0;
    if (colossus->stuck) {
        sag = int_min(ease_out(progress(now - colossus->stuck_since, SAG_TICKS)),
                      progress(colossus->stuck_until - now, SAG_TICKS));
    }
    int32_t over = progress(arrival - WHOLE / 2, WHOLE / 2);
    over = mix(ease_in(over), ease_out(over), over);
    int32_t height = mix(STANDING_HEIGHT, STUCK_HEIGHT, sag);
    Figure *body = &colossus->body;
    *body = (Figure){.model = colossus->stuck ? &world->models->colossus_stuck
                                              : &world->models->colossus,
                     .item = ITEM_COLOSSUS,
                     .plate = PLATE_NONE,
                     .in_front = true,
                     .ground = vec3_mix((Vec3){centre.x / 2, centre.y, LAIR.z}, centre, over),
                     .lift = mix(LAIR.y, height, ease_out(progress(arrival, WHOLE * 5 / 8))),
                     .size = WHOLE,
                     .facing = ANGLE_QUARTER + int_clamp(centre.x * 2, -25 * DEGREE, 25 * DEGREE),
                     .amounts = {swing((now >> 4 & 7) * ANGLE_EIGHTH, WHOLE)}};
    /* Over the far coast the body leans in, so that it stays clear of the HUD. */
    int32_t north = -body->ground.z - 6 * METRE;
    body->ground.z += int_max(north, 0) * 3 / 4;
    body->see_through = arrival == WHOLE && is_in_the_way(world, body);
}

/* A leg leaves the body towards its foot, and bends upwards and outwards like a spider's. */
static void pose_leg(Colossus *colossus, int32_t leg, bool planted) {
    const Figure *body = &colossus->body;
    Vec3 ankle = colossus->legs[leg].ankle;
    Vec3 middle = vec3_raised(body->ground, body->lift + METRE);
    Angle way = planted ? angle_of(ankle.x - middle.x, ankle.z - middle.z)
                        : (Angle)(ANGLE_EIGHTH + leg * 65536 / colossus->leg_count);
    Vec3 hip = vec3_add(middle, vec3_polar(way, HIP_REACH));
    if (!planted) {
        ankle = vec3_add(vec3_raised(hip, -4 * METRE), vec3_polar(way, 2 * METRE));
    }
    Vec3 knee = vec3_add(vec3_mix(hip, ankle, WHOLE * 5 / 8), vec3_polar(way, CM(230)));
    knee.y = hip.y + (colossus->stuck ? KNEE_RISE / 2 : KNEE_RISE);
    colossus->legs[leg].hip = hip;
    colossus->legs[leg].knee = knee;
    colossus->legs[leg].ankle = ankle;
}

void colossus_pose(const World *world, Colossus *colossus) {
    const MatchState *state = world->state;
    int32_t slots[LEG_MAX];
    int32_t count = colossus->leg_count = find_feet(world, slots);
    colossus->stuck = count > 0 && stride_is_stuck(world->match, state->now);
    if (count == 0) {
        return;
    }
    colossus->stuck_since = 0;
    colossus->stuck_until = INT32_MAX;
    bool planted[LEG_MAX];
    Figure figure;
    Vec3 sum = {0, 0, 0};
    int32_t arrival = WHOLE;
    for (int32_t leg = 0; leg < count; leg++) {
        const Enemy *foot = &state->enemies[slots[leg]];
        planted[leg] = figure_of_enemy(world, slots[leg], &figure);
        Vec3 ground = planted[leg] ? figure.ground : vec3_at(foot->position, 0);
        colossus->legs[leg].ankle =
            vec3_raised(ground, ANKLE_HEIGHT + (planted[leg] ? figure.lift : 0));
        sum = vec3_add(sum, ground);
        arrival = int_min(arrival, arrival_of(world, foot));
        colossus->stuck_since = int_max(colossus->stuck_since, foot->since);
        colossus->stuck_until = int_min(colossus->stuck_until, foot->until);
    }
    bool falls = state->enemies[slots[0]].state == ENEMY_FALLING;
    if (falls) {
        colossus->stuck_since -= SAG_TICKS;
        colossus->leg_count = planted[count - 1] ? count : 0;
    }
    pose_body(world, colossus, (Vec3){sum.x / count, 0, sum.z / count}, arrival);
    if (falls && planted[count - 1]) {
        colossus->body.plate = figure.plate;
        colossus->body.aboard = true;
        colossus->body.hidden = figure.hidden;
        colossus->body.in_front = !figure.hidden;
        colossus->body.see_through = false;
    }
    for (int32_t leg = 0; leg < colossus->leg_count; leg++) {
        pose_leg(colossus, leg, planted[leg]);
    }
}

/* Draws a tapered beam with a dark edge and a lit side. The half widths are in subpixels. */
static void draw_limb(const SceneCanvas *canvas, Vertex from, Vertex to, int32_t from_width,
                      int32_t to_width, Pattern pattern) {
    Vec3 side = vec3_polar(angle_of(to.x - from.x, to.y - from.y) - ANGLE_QUARTER, WHOLE);
    bool left_is_lit = side.x + side.z < 0;
    const struct {
        int32_t left, right, margin;
        Colour colour;
    } bands[] = {{1, -1, canvas->line, INK},
                 {1, 0, 0, left_is_lit ? COLOUR_LEG_LIT : COLOUR_LEG_SHADE},
                 {0, -1, 0, left_is_lit ? COLOUR_LEG_SHADE : COLOUR_LEG_LIT}};
    for (int32_t i = pattern != PATTERN_SOLID; i < COUNT_OF(bands); i++) {
        Vertex corners[4];
        for (int32_t corner = 0; corner < 4; corner++) {
            bool far = corner == 1 || corner == 2;
            int32_t out = ((far ? to_width : from_width) + bands[i].margin) *
                          (corner < 2 ? bands[i].left : bands[i].right);
            corners[corner] =
                vertex_moved(far ? to : from, mix(0, out, side.x), mix(0, out, side.z));
            corners[corner].depth -= i * METRE / 8;
        }
        scene_stencilled(canvas, corners, 4, bands[i].colour, pattern);
    }
}

static void draw_leg(World *world, int32_t leg) {
    SceneCanvas *canvas = &world->canvas;
    const Colossus *colossus = world->colossus;
    const Figure *body = &colossus->body;
    const Fall *fall = body->aboard ? land_fall(world->land, body->plate) : NULL;
    const Transform *to_view = fall ? &fall->to_view : &canvas->camera->view;
    struct {
        Vertex hip, knee, ankle;
        int32_t see_through;
    } key = {vertex_snapped(camera_project(canvas->camera, to_view, colossus->legs[leg].hip)),
             vertex_snapped(camera_project(canvas->camera, to_view, colossus->legs[leg].knee)),
             vertex_snapped(camera_project(canvas->camera, to_view, colossus->legs[leg].ankle)),
             world->preview.detail == PREVIEW_FULL && !fall};
    int32_t unit = scene_length(canvas, key.knee, mix(0, CM(48), fall ? fall->size : WHOLE));
    if (unit == 0 ||
        !scene_item(canvas, ITEM_LEG + leg, LAYER_MOVING, fall ? NULL : &key, sizeof key)) {
        return;
    }
    canvas->surface = body->in_front ? SURFACE_GLASS : SURFACE_OWN;
    canvas->tint = plate_haze(world);
    canvas->tint_amount = fall ? fall->haze : 0;
    Pattern pattern = key.see_through ? PATTERN_HALF : PATTERN_SOLID;
    draw_limb(canvas, key.hip, key.knee, unit * 5 / 8, unit * 7 / 8, pattern);
    draw_limb(canvas, key.knee, key.ankle, unit, unit / 2, pattern);
    key.knee.depth -= METRE;
    scene_oval(canvas, key.knee, unit * 3 / 2, unit * 3 / 2, INK, pattern);
    key.knee.depth -= METRE / 8;
    scene_oval(canvas, key.knee, unit, unit, COLOUR_KNEE, pattern);
}

void colossus_draw(World *world) {
    for (int32_t leg = 0; leg < world->colossus->leg_count; leg++) {
        draw_leg(world, leg);
    }
    figure_draw(world, &world->colossus->body);
}
