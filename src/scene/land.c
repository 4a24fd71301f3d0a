#include "scene/land.h"

enum {
    SINK_TICKS = 14,
    RISE_TICKS = 10,
    ROOT_ROWS = 3, /* deeper roots show from under this many rows of plates at the near coast */
    SHUDDER_TICKS = 8,
    SHUDDER = CM(16),
    FALL_DROP = 46 * METRE,
    FALL_SLIDE = 1 * METRE,
    PIVOT_DEPTH = 4 * METRE, /* low, or the roots would swing back into the island's */
    FALL_TIP = 30 * DEGREE,  /* less than any camera's pitch, so that the top always shows */
};

int32_t land_sunk(const PlateLife *life, Stamp now) {
    /* Passing plates move on every second tick: each move repaints all the rock in front. */
    int32_t age = (now - life->since) | 1;
    if (life->state == PLATE_OPEN) {
        return ease_in(progress(age, SINK_TICKS));
    }
    bool rose = life->state == PLATE_INTACT && life->since != 0 &&
                (life->was == PLATE_OPEN || life->was == PLATE_GONE);
    return rose ? ease_in(WHOLE - progress(age, RISE_TICKS)) : 0;
}

/* What is at a site, as its neighbours' cliffs see it. */
typedef enum { FILL_AIR, FILL_CHASM, FILL_ROCK } Fill;

static void fill(uint8_t *fills, PlateSet plates, Fill with) {
    while (plates_any(plates)) {
        fills[plates_take(&plates)] = (uint8_t)with;
    }
}

/* Finds a plate's cliffs and steps, and returns the site that is most squarely in front of it. */
static uint8_t expose_plate(Exposure *exposure, const Slab *slab, const Plate *cell,
                            const uint8_t *fills, bool in_place, Vec3 eye) {
    uint32_t cliffs = 0;
    uint32_t steps = 0;
    int32_t widest = 0;
    uint8_t in_front = cell->across[0];
    Vec3 to = slab->sides[0].corner;
    for (int32_t i = slab->side_count - 1; i >= 0; i--) {
        Vec3 from = slab->sides[i].corner;
        int32_t width =
            (to.z - from.z) * ((eye.x - from.x) >> 2) - (to.x - from.x) * ((eye.z - from.z) >> 2);
        to = from;
        if (width <= 0) {
            continue;
        }
        uint8_t other = cell->across[i];
        if (width > widest) {
            widest = width;
            in_front = other;
        }
        if (fills[other] == FILL_AIR || (in_place && fills[other] == FILL_CHASM)) {
            cliffs |= 1U << i;
        } else if (!in_place || slab->sides[i].drop > 0) {
            steps |= 1U << i;
        }
    }
    *exposure = (Exposure){(uint16_t)cliffs, (uint16_t)steps, cliffs != 0};
    return in_front;
}

/* Finds the exposure of the plates that are `solid` or `passing`. Beyond `present` is open air. */
static void expose(Land *land, const Island *island, const Terrain *terrain, PlateSet present,
                   PlateSet solid, PlateSet passing, Vec3 eye) {
    uint8_t fills[SITE_MAX] = {FILL_AIR};
    uint8_t in_front[PLATE_MAX];
    fill(fills, plates_minus(present, solid), FILL_CHASM);
    fill(fills, solid, FILL_ROCK);
    for (PlateSet left = plates_or(solid, passing); plates_any(left);) {
        int32_t plate = plates_take(&left);
        in_front[plate] =
            expose_plate(&land->exposures[plate], &terrain->slabs[plate], &island->plates[plate],
                         fills, fills[plate] == FILL_ROCK, eye);
    }
    while (plates_any(solid)) {
        int32_t plate = plates_take(&solid);
        int32_t ahead = in_front[plate];
        for (int32_t row = 1; row < ROOT_ROWS && fills[ahead] == FILL_ROCK; row++) {
            ahead = in_front[ahead];
        }
        land->exposures[plate].root |= fills[ahead] == FILL_AIR;
    }
}

/* Away from the seams that tore: the sum of the normals of the chunk's stretch of coast. */
static Angle way_out(const Island *island, const Terrain *terrain, PlateSet chunk, Vec3 centre) {
    Vec3 out = {centre.x / 16, 0, centre.z / 16}; /* decides when it has no coast */
    for (PlateSet left = plates_and(chunk, island->rim); plates_any(left);) {
        int32_t plate = plates_take(&left);
        const Slab *slab = &terrain->slabs[plate];
        for (int32_t i = 0; i < slab->side_count; i++) {
            if (island->plates[plate].across[i] >= island->plate_count) {
                Vec3 along = vec3_sub(slab_next_side(slab, i)->corner, slab->sides[i].corner);
                out = vec3_add(out, (Vec3){along.z, 0, -along.x});
            }
        }
    }
    return angle_of(out.x, out.z);
}

/* It shudders, tips outwards about its inner edge, slides clear and drops. */
static void move_chunk(Fall *fall, const Island *island, const Terrain *terrain, int32_t time) {
    int32_t count = plates_count(fall->plates);
    Vec3 centre = {0, 0, 0};
    for (PlateSet left = fall->plates; plates_any(left);) {
        centre = vec3_add(centre, terrain->slabs[plates_take(&left)].centre);
    }
    centre = (Vec3){centre.x / count, 0, centre.z / count};
    Angle outwards = way_out(island, terrain, fall->plates, centre);
    Vec3 out = vec3_polar(outwards, ONE);
    int32_t inner = 0;
    for (PlateSet left = fall->plates; plates_any(left);) {
        Vec3 offset = vec3_sub(terrain->slabs[plates_take(&left)].centre, centre);
        inner = int_min(inner, vec3_dot(offset, out) >> ONE_BITS);
    }
    Vec3 pivot = vec3_add(centre, vec3_polar(outwards, inner - METRE));
    pivot.y = -PIVOT_DEPTH;
    int32_t tipped = progress(time, WHOLE * 5 / 8);
    tipped = mix(ease_in(tipped), ease_out(tipped), tipped);
    Transform tip = transform_tip(pivot, outwards, mix(0, FALL_TIP, tipped));
    tip.origin = vec3_add(tip.origin, vec3_polar(outwards, mix(0, FALL_SLIDE, ease_out(time))));
    tip.origin.y -= (((FALL_DROP * time) >> 8) * time * mix(WHOLE / 3, WHOLE, time)) >> 16;
    tip.origin.y -= fall->age < SHUDDER_TICKS && (fall->age & 2) == 0 ? SHUDDER : 0;
    fall->haze = progress(time - WHOLE / 2, WHOLE * 3 / 8) * 3 / 4;
    fall->size = WHOLE - ease_in(progress(time - WHOLE * 11 / 16, WHOLE * 3 / 16));
    fall->move = tip;
}

/* Within a chunk, order goes by where the eye is to the chunk. Its plates then share out their true
 * distances in that order, which sets them among the standing plates. */
static void order_chunk(Land *land, const Fall *fall, const Island *island, Vec3 own_eye) {
    int32_t count = 0;
    uint8_t plates[PLATE_MAX];
    int32_t own[PLATE_MAX];
    int32_t shared[PLATE_MAX];
    for (PlateSet left = fall->plates; plates_any(left); count++) {
        int32_t plate = plates_take(&left);
        Vec3 site = vec3_at(island->sites[plate], 0);
        int32_t own_distance = land_distance(own_eye, site);
        /* A plate that has dropped passes under the roots beside it, so it counts as further. */
        Vec3 now = transform_point(&fall->move, site);
        int32_t distance = land_distance(land->eye, now);
        distance += distance / 256 * int_clamp(-2 * now.y / METRE, 0, 30);
        int32_t at = count;
        for (; at > 0 && own[at - 1] > own_distance; at--) {
            own[at] = own[at - 1];
            plates[at] = plates[at - 1];
        }
        own[at] = own_distance;
        plates[at] = (uint8_t)plate;
        for (at = count; at > 0 && shared[at - 1] > distance; at--) {
            shared[at] = shared[at - 1];
        }
        shared[at] = distance;
    }
    for (int32_t i = 0; i < count; i++) {
        land->distances[plates[i]] = shared[i] + i;
    }
}

static void survey_falls(Land *land, const Island *island, const Terrain *terrain,
                         const MatchState *state, const Camera *camera) {
    uint8_t count = 0;
    for (PlateSet left = land->falling; plates_any(left); count++) {
        Fall *fall = &land->falls[count];
        PlateSet rest = left;
        int32_t lowest = plates_take(&rest);
        const PlateLife *first = &state->ground.plates[lowest];
        fall->plates = plates_none();
        for (rest = left; plates_any(rest);) {
            int32_t plate = plates_take(&rest);
            const PlateLife *life = &state->ground.plates[plate];
            if (life->chunk == first->chunk && life->since == first->since) {
                plates_add(&fall->plates, plate);
                land->fall_of[plate] = count;
            }
        }
        left = plates_minus(left, fall->plates);
        fall->age = state->now - first->since;
        move_chunk(fall, island, terrain,
                   progress(fall->age - SHUDDER_TICKS / 2,
                            first->until - first->since - SHUDDER_TICKS / 2));

        Vec3 own_eye = transform_turn_back(&fall->move, vec3_sub(land->eye, fall->move.origin));
        expose(land, island, terrain, fall->plates, fall->plates, plates_none(), own_eye);
        order_chunk(land, fall, island, own_eye);
        Transform shrink = transform_shrink(terrain->slabs[lowest].centre, fall->size);
        Transform move = transform_chain(&fall->move, &shrink);
        fall->to_view = transform_chain(&camera->view, &move);
    }
}

void land_survey(Land *land, const Island *island, const Terrain *terrain, const MatchState *state,
                 const Camera *camera, bool fresh) {
    const Ground *ground = &state->ground;
    PlateSet present = plates_or(ground->standing, ground->open);
    PlateSet solid = ground->standing;
    PlateSet passing = plates_none();
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        const PlateLife *life = &ground->plates[plate];
        if (state->now - life->since < SINK_TICKS && plates_has(present, plate)) {
            int32_t sunk = land_sunk(life, state->now);
            if (life->state == PLATE_OPEN ? sunk < WHOLE : sunk > 0) {
                plates_add(&passing, plate);
                plates_remove(&solid, plate);
            }
        }
    }
    bool changed = fresh || !plates_equal(solid, land->solid) ||
                   !plates_equal(passing, land->passing) || !plates_equal(present, land->present);
    land->solid = solid;
    land->passing = passing;
    land->falling = ground->falling;
    land->present = present;
    land->eye = camera->eye;
    if (changed) {
        expose(land, island, terrain, present, solid, passing, camera->eye);
        for (int32_t plate = 0; plate < island->plate_count; plate++) {
            land->distances[plate] = land_distance(camera->eye, vec3_at(island->sites[plate], 0));
        }
    }
    survey_falls(land, island, terrain, state, camera);
}
