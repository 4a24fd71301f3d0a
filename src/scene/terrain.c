#include "scene/terrain.h"

#include "base/random.h"
#include "island/connect.h"

enum {
    TERRACE = CM(22), /* heights are whole steps, so that no wall is a sliver */
    GLOW_REACH = CM(900),
    EASE_REACH = CM(60),
};

/* Each use of the seed has its own noise. */
enum { NOISE_HILLS = 1, NOISE_TONE, NOISE_PATCH, NOISE_PLATES };

/* -WHOLE..WHOLE, changing over about `span`. */
static int32_t smooth_noise(uint32_t seed, uint32_t purpose, Vec3 at, int32_t span) {
    Random random = random_stream(seed, purpose);
    int32_t sum = 0;
    for (int32_t sine = 0; sine < 3; sine++) {
        uint32_t bits = random_next(&random);
        Vec3 across = vec3_polar((int32_t)(bits & 0x1FFF) + sine * ANGLE_HALF / 3, ONE);
        int32_t along = vec3_dot(across, at) >> ONE_BITS;
        sum += swing(along * ANGLE_HALF / span + (int32_t)(bits >> 16), WHOLE / 2);
    }
    return int_clamp(sum, -WHOLE, WHOLE);
}

static int32_t level_length(Vec3 v) {
    return vec2_length((Vec2){v.x * 256, v.z * 256}) >> 8;
}

static Vec3 plate_centre(const Plate *plate) {
    Vec3 sum = {0, 0, 0};
    int32_t total = 0;
    for (int32_t i = 0; i < plate->corner_count; i++) {
        Vec3 a = vec3_at(plate->corners[i], 0);
        Vec3 b = vec3_at(plate->corners[(i + 1) % plate->corner_count], 0);
        int32_t weight = (int_abs(b.x - a.x) + int_abs(b.z - a.z)) / 8 + 1;
        sum = vec3_add(sum, (Vec3){(a.x + b.x) * weight, 0, (a.z + b.z) * weight});
        total += 2 * weight;
    }
    total = int_max(total, 1);
    return (Vec3){sum.x / total, 0, sum.z / total};
}

/* The land climbs away from the viewer, so that most steps show their face and hide nothing. */
static int32_t plate_height(int32_t plate, Vec3 centre, uint32_t seed, Random *random) {
    int32_t height = smooth_noise(seed, NOISE_HILLS, centre, 9 * METRE) / 4 - centre.z / 28;
    height += plate == PLATE_HEART ? 2 * TERRACE : random_between(random, 0, TERRACE);
    return (height + 64 * TERRACE) / TERRACE * TERRACE - 64 * TERRACE;
}

/* How many plates lie between each plate and the coast. */
static void find_inland(const Island *island, int32_t *inland) {
    PlateSet ring = island->rim;
    PlateSet seen = ring;
    for (int32_t steps = 0; plates_any(ring); steps++) {
        PlateSet next = plates_minus(island_around(island, ring), seen);
        while (plates_any(ring)) {
            inland[plates_take(&ring)] = steps;
        }
        seen = plates_or(seen, next);
        ring = next;
    }
}

/* Plates that share a corner end their cliffs at the same depth there. */
static int32_t foot_height(Vec2 corner) {
    uint32_t noise = random_hash((uint32_t)corner.x, (uint32_t)corner.z);
    return -random_spread(noise, CM(150), CM(260)) - (corner.z >> 8) / 28;
}

static void shape_rock(Slab *slab, const Plate *plate, int32_t inland, Random *random) {
    int32_t reach = CM(520) + int_min(inland, 3) * CM(430);
    slab->tip = vec3_raised(slab->centre, -reach - random_between(random, 0, CM(300)));
    slab->tip.x += random_between(random, -slab->inradius / 3, slab->inradius / 3);
    for (int32_t i = 0; i < slab->side_count; i++) {
        Side *side = &slab->sides[i];
        side->foot = vec3_at(plate->corners[i], foot_height(plate->corners[i]));
        side->waist = vec3_mix(side->foot, slab->tip, random_between(random, 60, 100));
        side->waist.y = mix(side->foot.y, slab->tip.y, random_between(random, 100, 125));
    }
    for (int32_t i = 0; i < slab->side_count; i++) {
        Side *side = &slab->sides[i];
        side->lip = random_between(random, 85, 170);
        side->ridge = vec3_mix(side->foot, slab_next_side(slab, i)->foot, side->lip);
        side->ridge.y -= random_between(random, 0, CM(90));
    }
}

static Colour glowing(const Biome *biome, Colour colour, int32_t glow) {
    return colour_mix(colour, ramp_at(&biome->glow, glow), glow);
}

static int32_t lit(Vec3 a, Vec3 b, Vec3 c) {
    return ramp_tone(space_normal((Vec3[]){a, b, c}, 3), SUN);
}

static void paint_rock(Slab *slab, const Biome *biome, int32_t glow, Random *random) {
    int32_t tint = random_between(random, -16, 16);
    for (int32_t i = 0; i < slab->side_count; i++) {
        Side *side = &slab->sides[i];
        const Side *next = slab_next_side(slab, i);
        /* Seen from outside, a side goes from the next corner on the left to its own. */
        Vec3 lip = vec3_mix(side->corner, next->corner, side->lip);
        int32_t wall = lit(next->corner, side->corner, side->foot) + tint;
        int32_t contrast = random_between(random, 12, 34);
        side->sunlit = next->corner.z - side->corner.z < -METRE / 2;
        side->bevel =
            glowing(biome, ramp_at(&biome->stone, wall + (side->sunlit ? 50 : 0)), glow / 2);
        side->step = ramp_at(&biome->rock, wall);
        side->soil = ramp_at(&biome->soil, wall + 40);
        /* The cliff is flat, which keeps the plate convex, but is lit as if it were creased. */
        Vec3 crease = vec3_mix(side->ridge, slab->centre, random_between(random, 10, 50));
        side->cliff[0] = ramp_at(&biome->rock, lit(lip, side->corner, crease) + 50 + contrast);
        side->cliff[1] = ramp_at(&biome->rock, lit(next->corner, lip, crease) + 50 - contrast);
        int32_t lift = tint + 36;
        side->shoulder[0] = ramp_at(&biome->rock, lit(side->ridge, side->foot, side->waist) + lift);
        side->shoulder[1] =
            ramp_at(&biome->rock, lit(next->waist, side->ridge, side->waist) + tint);
        side->shoulder[2] = ramp_at(&biome->rock, lit(next->foot, side->ridge, next->waist) + tint);
        side->root = ramp_at(&biome->root, lit(next->waist, side->waist, slab->tip) * 3 / 2 + tint);
    }
}

static void paint_top(Slab *slab, const Biome *biome, uint32_t seed, int32_t glow, bool plain,
                      Random *random) {
    Vec3 at = slab->centre;
    bool patch = !plain && smooth_noise(seed, NOISE_PATCH, at, 7 * METRE) > 105;
    const Ramp *ramp = patch ? &biome->patch : &biome->grass;
    int32_t variation = smooth_noise(seed, NOISE_TONE, at, 8 * METRE) / 7 - (at.x + at.z) / 170;
    variation += random_between(random, -16, 16);
    int32_t tone = 150 + (plain ? 0 : variation);
    for (int32_t i = 0; i < COUNT_OF(slab->turf); i++) {
        int32_t facet = plain ? 0 : i * 24 - 12;
        slab->turf[i] = glowing(biome, ramp_at(ramp, tone + facet), glow);
    }
    slab->turf_edge = glowing(biome, ramp_at(ramp, tone - 85), glow / 2);
    slab->shadow = ramp_at(ramp, tone - 115);
    slab->stone = glowing(biome, ramp_at(&biome->stone, tone), glow);
    slab->seam = plain ? INK : ramp_at(&biome->seam, tone / 2 + glow);
}

static Prop choose_prop(const Props *props, Vec3 at, Random *random) {
    Prop prop = {.at = at, .facing = (Angle)random_next(random)};
    prop.size = random_between(random, 210, 300);
    const Model *model = &props->models[random_between(random, 0, props->count - 1)];
    prop.model = random_between(random, 0, 99) < props->percent ? model : NULL;
    return prop;
}

static void place_props(Slab *slab, const Plate *plate, const Island *island, const Biome *biome,
                        Random *random) {
    int32_t corner = random_between(random, 0, slab->side_count - 1);
    Vec3 place = vec3_mix(slab->centre, slab->sides[corner].corner, 100);
    slab->props[1] = choose_prop(&biome->low, place, random);
    for (int32_t i = 0; i < slab->side_count; i++) {
        Vec3 from = slab->sides[i].corner;
        Vec3 along = vec3_sub(slab_next_side(slab, i)->corner, from);
        bool far_coast = plate->across[i] >= island->plate_count && from.z < -4 * METRE &&
                         along.x > METRE && along.x > int_abs(along.z) * 2 / 3;
        if (far_coast) {
            place = vec3_mix(from, vec3_add(from, along), random_between(random, 70, 180));
            slab->props[0] = choose_prop(&biome->tall, vec3_mix(place, slab->centre, 44), random);
        }
    }
}

/* Whether a plate that is nearer the viewer hides the cliff under `point`. */
static bool is_screened(const Island *island, Vec3 point) {
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        Vec3 way = vec3_sub(vec3_at(island->sites[plate], 0), point);
        if (way.z > 0 && int_abs(way.x) < CM(250) + way.z / 4) {
            return true;
        }
    }
    return false;
}

/* Places a stream on the left (-1) or right (1) flank, at the edge that best faces the viewer. */
static int32_t place_stream(Terrain *terrain, const Island *island, int32_t flank) {
    int32_t best = PLATE_NONE;
    int32_t best_side = -1;
    int32_t best_score = 0;
    for (PlateSet left = island->rim; plates_any(left);) {
        int32_t plate = plates_take(&left);
        Slab *slab = &terrain->slabs[plate];
        for (int32_t i = 0; i < slab->side_count; i++) {
            Vec3 from = slab->sides[i].corner;
            int32_t width = from.x - slab_next_side(slab, i)->corner.x;
            int32_t score = width * 4 - int_abs(from.x - flank * 8 * METRE) + from.z / 2;
            if (island->plates[plate].across[i] >= island->plate_count && width > METRE * 3 / 2 &&
                score > best_score &&
                !is_screened(island, vec3_mix(from, slab_next_side(slab, i)->corner, WHOLE / 2))) {
                best = plate;
                best_side = i;
                best_score = score;
            }
        }
    }
    if (best != PLATE_NONE) {
        terrain->slabs[best].stream_side = best_side;
    }
    return best;
}

static void shape_top(Slab *slab, const Plate *plate) {
    slab->inradius = 8 * METRE;
    for (int32_t i = 0; i < slab->side_count; i++) {
        slab->sides[i].corner = vec3_at(plate->corners[i], slab->centre.y);
    }
    for (int32_t i = 0; i < slab->side_count; i++) {
        Vec3 out = vec3_sub(slab->sides[i].corner, slab->centre);
        Vec3 along = vec3_sub(slab_next_side(slab, i)->corner, slab->sides[i].corner);
        int32_t length = level_length(along);
        if (length > METRE / 4) {
            slab->inradius = int_min(slab->inradius, (out.x * along.z - out.z * along.x) / length);
        }
    }
    slab->inradius = int_max(slab->inradius, METRE / 2);
}

static void measure_steps(Terrain *terrain, const Island *island) {
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        Slab *slab = &terrain->slabs[plate];
        for (int32_t i = 0; i < slab->side_count; i++) {
            int32_t other = island->plates[plate].across[i];
            if (other < island->plate_count) {
                slab->sides[i].drop = slab->centre.y - terrain->slabs[other].centre.y;
            }
        }
    }
}

void terrain_build(Terrain *terrain, const Island *island, uint32_t seed, const Biome *biome,
                   bool plain) {
    int32_t inland[PLATE_MAX] = {0};
    find_inland(island, inland);
    for (int32_t index = 0; index < island->plate_count; index++) {
        const Plate *plate = &island->plates[index];
        Slab *slab = &terrain->slabs[index];
        Random random = random_stream(seed, NOISE_PLATES + (uint32_t)index);
        *slab = (Slab){.side_count = plate->corner_count,
                       .centre = plate_centre(plate),
                       .stream_side = -1,
                       .noise = random_next(&random)};
        slab->centre.y = plate_height(index, slab->centre, seed, &random);
        int32_t nearness = WHOLE - progress(level_length(slab->centre), GLOW_REACH);
        int32_t glow = plain ? 0 : ease_in(nearness) * 7 / 8;
        shape_top(slab, plate);
        shape_rock(slab, plate, inland[index], &random);
        paint_rock(slab, biome, glow, &random);
        paint_top(slab, biome, seed, glow, plain, &random);
        if (index != PLATE_HEART && !plain) {
            place_props(slab, plate, island, biome, &random);
        }
    }
    measure_steps(terrain, island);
    for (int32_t i = 0; i < STREAM_COUNT; i++) {
        terrain->streams[i] = plain ? PLATE_NONE : place_stream(terrain, island, 2 * i - 1);
    }
}

int32_t terrain_height(const Terrain *terrain, const Island *island, PlateSet standing,
                       int32_t plate, Vec2 point) {
    int32_t own = terrain->slabs[plate].centre.y;
    int32_t height = own;
    Vec3 at = vec3_at(point, 0);
    Vec3 from_site = vec3_sub(at, vec3_at(island->sites[plate], 0));
    for (PlateSet left = plates_and(island->neighbours[plate], standing); plates_any(left);) {
        int32_t other = plates_take(&left);
        int32_t higher = terrain->slabs[other].centre.y;
        if (higher > height) {
            /* The squares differ by twice the site spacing (3 m) times the distance to the seam. */
            Vec3 from_other = vec3_sub(at, vec3_at(island->sites[other], 0));
            int32_t excess = vec3_dot(from_other, from_other) - vec3_dot(from_site, from_site);
            int32_t away = int_clamp(excess / (6 * EASE_REACH), 0, WHOLE);
            height = int_max(height, mix(higher, own, away));
        }
    }
    return height;
}
