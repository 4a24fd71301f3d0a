#include "scene/colossus.h"

#include "match/enemies/enemy.h"
#include "scene/plates.h"

enum {
    STANDING_HEIGHT = CM(700), /* of the body's underside */
    STUCK_HEIGHT = CM(560),
    ANKLE_HEIGHT = CM(190),
    HIP_REACH = CM(170),
    KNEE_RISE = CM(260),
    BODY_RADIUS = CM(260),
    NORTHMOST = -3 * METRE,
    OUTERMOST = 14 * METRE,
    SAG_TICKS = 24,
};

/* The body comes up from here, in front of the island and below the frame. */
#define LAIR ((Vec3){0, -12 * METRE, 22 * METRE})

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

/* While the player aims, the body lets the marks of the cut show through. */
static bool hides_the_cut(const World *world, const Figure *body) {
    const Cut *cut = &world->state->aim;
    if (world->preview.detail != PREVIEW_FULL) {
        return false;
    }
    const SceneCanvas *canvas = &world->canvas;
    Vertex middle =
        camera_vertex(canvas->camera, vec3_raised(body->ground, body->lift + 2 * METRE));
    int32_t radius = scene_length(canvas, middle, BODY_RADIUS);
    PlateSet marked = plates_or(plates_or(cut->opens, cut->lost), world->preview.blamed);
    while (plates_any(marked)) {
        Vertex at =
            camera_vertex(canvas->camera, world->terrain->slabs[plates_take(&marked)].centre);
        if (int_abs(at.x - middle.x) < radius && int_abs(at.y - middle.y) < radius) {
            return true;
        }
    }
    return false;
}

/* Returns the point that the body stands over, which is beside the middle of its feet: the player
 * is among those. The body also keeps away from the far coast, where the HUD would hide it. */
static Vec3 stance(Vec3 centre) {
    int32_t north = int_max(NORTHMOST - centre.z, 0);
    int32_t aside = int_min(2 * METRE + north + int_max(centre.z, 0) / 2, 8 * METRE);
    int32_t x = centre.x + mix(0, aside, int_clamp(centre.x, -WHOLE, WHOLE));
    return (Vec3){int_clamp(x, -OUTERMOST, OUTERMOST), 0, centre.z + north};
}

static void pose_body(const World *world, Colossus *colossus, Vec3 centre, int32_t arrival) {
    Stamp now = world->state->now;
    int32_t sag = 0;
    if (colossus->stuck) {
        sag = int_min(ease_out(progress(now - colossus->stuck_since, SAG_TICKS)),
                      progress(colossus->stuck_until - now, SAG_TICKS));
    }
    int32_t over = progress(arrival - WHOLE / 4, WHOLE * 3 / 4);
    over = mix(ease_in(over), ease_out(over), over);
    int32_t height = mix(STANDING_HEIGHT, STUCK_HEIGHT, sag);
    Figure *body = &colossus->body;
    *body = (Figure){
        .model = colossus->stuck ? &world->models->colossus_stuck : &world->models->colossus,
        .item = ITEM_COLOSSUS,
        .plate = PLATE_NONE,
        .over_land = true,
        .ground = vec3_mix((Vec3){centre.x / 2, centre.y, LAIR.z}, stance(centre), over),
        .lift = mix(LAIR.y, height, ease_out(progress(arrival, WHOLE / 2))),
        .size = WHOLE * 9 / 8,
        .lean = -mix(26, 14, sag) * DEGREE, /* It looks up at the viewer. */
        .facing = ANGLE_QUARTER + int_clamp(centre.x, -14 * DEGREE, 14 * DEGREE),
        .amounts = {swing((now >> 4 & 7) * ANGLE_EIGHTH, WHOLE)}};
    body->see_through = hides_the_cut(world, body);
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
    Vec3 knee = vec3_mix(hip, ankle, WHOLE / 2);
    knee.x += vec3_polar(way, CM(280)).x + (leg & 1 ? METRE : -METRE);
    knee.y = hip.y + (colossus->stuck ? KNEE_RISE / 2 : KNEE_RISE);
    knee.y = int_min(knee.y, int_max(knee.z + 17 * METRE, 6 * METRE)); /* It stays in the frame. */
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
    colossus->plates = plates_none();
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
        plates_add(&colossus->plates, foot->plate);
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
        colossus->body.over_land = !figure.hidden;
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
             body->see_through};
    int32_t unit = scene_length(canvas, key.knee, mix(0, CM(55), fall ? fall->size : WHOLE));
    if (unit == 0 ||
        !scene_item(canvas, ITEM_LEG + leg, LAYER_MOVING, fall ? NULL : &key, sizeof key)) {
        return;
    }
    canvas->surface = body->over_land ? SURFACE_GLASS : SURFACE_OWN;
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
