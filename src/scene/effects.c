#include "scene/effects.h"

#include "base/random.h"
#include "match/enemies/ability.h"

enum {
    DUST_TICKS = 28,
    SHAKE_TICKS = 10,
    SPARK_COUNT = 4,
    WIND_COUNT = 12,
    SPRAY_COUNT = 8,
    FIRST_DRAIN = WIND_COUNT + SPARK_COUNT + SPRAY_COUNT,
    DRAIN_COUNT = 4, /* to each Keeper, while motes last */
};
_Static_assert((int)FIRST_DRAIN <= MOTE_COUNT, "each mote needs an id");

#define COLOUR_SPARK COLOUR_HEX(0xFFF8B0)

PlateSet effects_dusty(const World *world) {
    PlateSet dusty = plates_none();
    PlateSet moved = plates_minus(world->island->all, world->land->solid);
    while (plates_any(moved)) {
        int32_t plate = plates_take(&moved);
        const PlateLife *life = &world->state->ground.plates[plate];
        const Fall *fall = land_fall(world->land, plate);
        bool torn =
            fall && plates_any(plates_minus(world->island->neighbours[plate], fall->plates));
        bool shatters = fall && life->kind == PLATE_BRITTLE;
        if ((torn || shatters || life->state == PLATE_OPEN) &&
            world_since(world, life->since) < DUST_TICKS) {
            plates_add(&dusty, plate);
        }
    }
    return dusty;
}

/* A puff swells, rises and thins; a chip of stone flies out of it and drops. */
static void draw_puff(const World *world, Vec3 from, int32_t time, uint32_t noise) {
    const SceneCanvas *canvas = &world->canvas;
    int32_t rise = random_spread(noise, CM(50), CM(150));
    Vertex at =
        camera_vertex(canvas->camera, vec3_raised(from, METRE / 2 + mix(0, rise, ease_out(time))));
    int32_t full = CM(38) + (int32_t)(noise & 63);
    int32_t radius = scene_length(canvas, at, mix(0, full, arch(ease_out(time))));
    Pattern pattern = time < WHOLE / 2 ? PATTERN_SOLID : PATTERN_HALF;
    const Ramp *dust = &world->biome->dust;
    scene_oval(canvas, at, radius * 5 / 4, radius * 3 / 4, ramp_at(dust, 60), pattern);
    at.depth -= METRE / 16;
    scene_oval(canvas, vertex_moved(at, -radius / 5, -radius / 5), radius * 3 / 4, radius * 5 / 8,
               ramp_at(dust, 170 + (int32_t)(noise >> 8 & 63)), pattern);
    if (time < WHOLE * 3 / 4) {
        Vec3 thrown = vec3_polar((int32_t)(noise >> 12 & 0xFFFF), mix(0, 2 * METRE, time));
        thrown.y = mix(0, 2 * rise, arch(time * 4 / 3)) + METRE / 4;
        Vertex chip = camera_vertex(canvas->camera, vec3_add(from, thrown));
        int32_t size = scene_length(canvas, chip, CM(18));
        scene_triangle(canvas, vertex_moved(chip, 0, -size), vertex_moved(chip, size, size),
                       vertex_moved(chip, -size, size / 2), ramp_at(&world->biome->rock, 70));
    }
}

/* Each wedge of a brittle plate flies up and out as a shard, and dwindles. */
static void draw_shards(World *world, const Slab *slab, int32_t time) {
    static const Colour ICE[] = {COLOUR_HEX(0xE8FFFF), COLOUR_HEX(0x60C0F0), COLOUR_HEX(0xA8E8FF)};
    SceneCanvas *canvas = &world->canvas;
    canvas->surface = SURFACE_GLASS;
    for (int32_t i = 0; i < slab->side_count; i++) {
        uint32_t noise = random_hash(slab->noise, (uint32_t)i);
        Vec3 at = vec3_mix(slab->centre, slab->sides[i].corner, WHOLE / 2 + ease_out(time));
        at.y += mix(0, random_spread(noise, CM(100), CM(300)), arch(time));
        Vertex middle = camera_vertex(canvas->camera, at);
        int32_t size = scene_length(canvas, middle, mix(CM(80), 0, ease_in(time)));
        Vec3 way = vec3_polar((int32_t)(noise & 0xFFFF) + time * 200, size);
        scene_triangle(canvas, vertex_moved(middle, way.x, way.z),
                       vertex_moved(middle, (-way.x - way.z) / 2, (way.x - way.z) / 2),
                       vertex_moved(middle, (way.z - way.x) / 2, (-way.x - way.z) / 2), ICE[i % 3]);
    }
}

void effects_draw_burst(const World *world, Vec3 at, int32_t time, int32_t radius) {
    const SceneCanvas *canvas = &world->canvas;
    int32_t count = radius > METRE ? 7 : 3;
    int32_t height = mix(0, CM(230), arch(ease_out(time)));
    for (int32_t i = 0; i < count; i++) {
        /* The spikes go from the far side to the near one, on the left and the right in turn. */
        int32_t turn = (i + 1) / 2 * (i & 1 ? 65536 : -65536) / count;
        Vec3 out = vec3_polar(turn - ANGLE_QUARTER, radius);
        Vec3 base = vec3_add(at, out);
        Vertex foot = camera_vertex(canvas->camera, base);
        Vertex tip = camera_vertex(canvas->camera, vec3_add(base, (Vec3){out.x / 4, height, 0}));
        int32_t half = scene_length(canvas, foot, height / 5);
        int32_t line = height > 0 ? canvas->line : 0;
        scene_triangle(canvas, vertex_moved(tip, 0, -2 * line),
                       vertex_moved(foot, half + line, line),
                       vertex_moved(foot, -half - line, line), INK);
        scene_triangle(canvas, tip, foot, vertex_moved(foot, -half, 0),
                       ramp_at(&world->biome->dust, WHOLE));
        scene_triangle(canvas, tip, vertex_moved(foot, half, 0), foot,
                       ramp_at(&world->biome->dust, 0));
    }
}

void effects_draw_dust(World *world, int32_t plate) {
    const PlateLife *life = &world->state->ground.plates[plate];
    int32_t key[] = {world_since(world, life->since) | 1, life->since, life->state, life->kind};
    if (!scene_item(&world->canvas, ITEM_DUST + plate, LAYER_MOVING, key, sizeof key)) {
        return;
    }
    const Slab *slab = &world->terrain->slabs[plate];
    const Fall *fall = land_fall(world->land, plate);
    int32_t time = progress(key[0], DUST_TICKS);
    uint32_t seed = slab->noise + (uint32_t)life->since;
    if (!fall) {
        draw_puff(world, slab->centre, time, random_scramble(seed));
        return;
    }
    if (life->kind == PLATE_BRITTLE) {
        draw_shards(world, slab, time);
        return;
    }
    for (int32_t i = 0; i < slab->side_count; i++) {
        int32_t other = world->island->plates[plate].across[i];
        if (other < world->island->plate_count && !plates_has(fall->plates, other)) {
            Vec3 seam = vec3_mix(slab->sides[i].corner, slab_next_side(slab, i)->corner, WHOLE / 2);
            draw_puff(world, seam, time, random_hash(seed, (uint32_t)i));
        }
    }
}

/* `size` is in thin lines. */
static void draw_mote(SceneCanvas *canvas, int32_t mote, Vertex at, Point size, Colour colour) {
    at = vertex_snapped(at);
    struct {
        Rect box;
        uint32_t colour;
    } key = {{at.x, at.y, at.x + size.x * canvas->line, at.y + size.y * canvas->line}, colour};
    if (scene_item(canvas, ITEM_MOTE + mote, LAYER_MOVING, &key, sizeof key)) {
        canvas->surface = SURFACE_GLASS;
        scene_box(canvas, key.box, colour, PATTERN_SOLID);
    }
}

static void draw_wind(World *world, uint32_t now) {
    SceneCanvas *canvas = &world->canvas;
    const Biome *biome = world->biome;
    for (int32_t i = 0; i < WIND_COUNT; i++) {
        uint32_t noise = random_hash(world->state->seed, (uint32_t)(400 + i));
        uint32_t travel = now * (8 + (noise & 7)); /* 11 is a percent a second, in 65536ths */
        int32_t sway = swing((int32_t)((now * 300 + noise) & 0xFFFF), 900);
        Angle x = (Angle)((noise >> 16) + travel * (uint32_t)biome->mote_drift[0] + (uint32_t)sway);
        Angle y = (Angle)(noise + travel * (uint32_t)biome->mote_drift[1]);
        Vertex at = {scaled(canvas->width * SUBPIXEL, x), scaled(canvas->height * SUBPIXEL, y), 0};
        draw_mote(canvas, i, at, (Point){1, 1}, ramp_at(&biome->mote, (int32_t)(noise >> 8 & 255)));
    }
}

static void draw_sparks(World *world, uint32_t now) {
    SceneCanvas *canvas = &world->canvas;
    for (int32_t i = 0; i < SPARK_COUNT && world->state->heart.health > 0; i++) {
        uint32_t phase = now * 2 + (uint32_t)(i * WHOLE / SPARK_COUNT);
        int32_t time = (int32_t)(phase & 255);
        uint32_t noise = random_hash(phase >> 8, (uint32_t)i);
        Vec3 at = vec3_polar((int32_t)(noise & 0xFFFF) + time * 90, CM(120));
        at.y = mix(METRE, 5 * METRE, time);
        draw_mote(canvas, WIND_COUNT + i, camera_vertex(canvas->camera, at),
                  (Point){1, 1 + (time < 150)}, COLOUR_SPARK);
    }
}

/* Draws streaks that fall down the streams, unless the camera has turned and land may hide them. */
static void draw_spray(World *world, uint32_t now) {
    SceneCanvas *canvas = &world->canvas;
    for (int32_t i = 0; i < SPRAY_COUNT && canvas->camera->shot.yaw == 0; i++) {
        int32_t plate = world->terrain->streams[i % STREAM_COUNT];
        if (plate == PLATE_NONE || !plates_has(world->land->solid, plate)) {
            continue;
        }
        uint32_t phase = now * 4 + (uint32_t)(i * WHOLE / SPRAY_COUNT);
        int32_t across = 20 + (int32_t)(random_hash(phase >> 8, (uint32_t)i) >> 24) * 3 / 4;
        int32_t down = mix((int32_t)(phase & 255), ease_in((int32_t)(phase & 255)), WHOLE / 2);
        Vec3 at = slab_stream_at(&world->terrain->slabs[plate], across, down * 3 / 4);
        draw_mote(canvas, WIND_COUNT + SPARK_COUNT + i, camera_vertex(canvas->camera, at),
                  (Point){1, 4}, ramp_at(&world->biome->stream, WHOLE));
    }
}

static void draw_drains(World *world, uint32_t now) {
    int32_t mote = FIRST_DRAIN;
    for (int32_t i = 0; i < world->state->enemy_slots; i++) {
        const Enemy *enemy = &world->state->enemies[i];
        for (uint32_t k = 0; enemy->state == ENEMY_ROOTED && k < DRAIN_COUNT && mote < MOTE_COUNT;
             k++) {
            int32_t time = (int32_t)((now * 2 + k * WHOLE / DRAIN_COUNT) & 255);
            Vec3 at = vec3_mix((Vec3){0, 2 * METRE, 0}, vec3_at(enemy->position, 2 * METRE), time);
            at.y += mix(0, 2 * METRE, arch(time));
            draw_mote(&world->canvas, mote++, camera_vertex(world->canvas.camera, at),
                      (Point){2, 2}, COLOUR_SPARK);
        }
    }
}

void effects_draw_motes(World *world) {
    uint32_t now = (uint32_t)world->state->now & ~1U;
    draw_drains(world, now);
    if (!world->view->high_contrast) {
        draw_wind(world, now);
        draw_sparks(world, now);
        draw_spray(world, now);
    }
}

static int32_t tremor(int32_t age, int32_t strength) {
    return age < SHAKE_TICKS ? strength * (SHAKE_TICKS - (age & ~1)) / SHAKE_TICKS : 0;
}

Point effects_shake(const World *world) {
    const MatchState *state = world->state;
    if (world->view->no_shake || state->phase != PHASE_PLAY) {
        return (Point){0, 0};
    }
    /* In 240ths of the frame's height. */
    int32_t age = world_since(world, state->player.struck_at);
    int32_t strength = tremor(age, 2);
    for (PlateSet left = world->land->falling; plates_any(left);) {
        const Fall *fall = land_fall(world->land, plates_take(&left));
        int32_t jolt = tremor(fall->age, int_min(1 + plates_count(fall->plates) / 3, 4));
        left = plates_minus(left, fall->plates);
        age = jolt > strength ? fall->age : age;
        strength = int_max(strength, jolt);
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->state == ENEMY_FREE && ability_of(enemy)->strides &&
            tremor(state->now - enemy->since, 3) > strength) {
            age = state->now - enemy->since;
            strength = tremor(age, 3);
        }
    }
    int32_t pixels = (strength * world->canvas.height + 120) / 240;
    pixels = int_min(pixels, stage_margin(world->canvas.stage));
    return (Point){age & 4 ? pixels / 2 : -pixels / 2, age & 2 ? -pixels : pixels};
}
