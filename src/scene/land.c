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

/* Finds the exposure of `shown`, when `solid` stands and `absent` is open air. */
static void expose(Land *land, const Island *island, const Terrain *terrain, PlateSet shown,
                   PlateSet solid, PlateSet absent, Vec3 eye) {
    uint8_t in_front[PLATE_MAX];
    for (PlateSet left = shown; plates_any(left);) {
        int32_t plate = plates_take(&left);
        const Slab *slab = &terrain->slabs[plate];
        bool in_place = plates_has(solid, plate);
        Exposure exposure = {0};
        int32_t widest = INT32_MIN;
        for (int32_t i = 0; i < slab->side_count; i++) {
            Vec3 from = slab->sides[i].corner;
            Vec3 along = vec3_sub(slab_next_side(slab, i)->corner, from);
            int32_t width = along.z * ((eye.x - from.x) >> 2) - along.x * ((eye.z - from.z) >> 2);
            int32_t other = island->plates[plate].across[i];
            if (width > widest) {
                widest = width;
                in_front[plate] = (uint8_t)other;
            }
            if (width <= 0) {
                continue;
            }
            bool air = other >= island->plate_count || plates_has(absent, other);
            if (air || (in_place && !plates_has(solid, other))) {
                exposure.cliffs |= (uint16_t)(1U << i);
            } else if (!in_place || slab->sides[i].drop > 0) {
                exposure.steps |= (uint16_t)(1U << i);
            }
        }
        exposure.root = exposure.cliffs != 0;
        land->exposures[plate] = exposure;
    }
    for (PlateSet left = plates_and(shown, solid); plates_any(left);) {
        int32_t plate = plates_take(&left);
        int32_t ahead = in_front[plate];
        for (int32_t row = 1;
             row < ROOT_ROWS && ahead < island->plate_count && plates_has(solid, ahead); row++) {
            ahead = in_front[ahead];
        }
        if (ahead >= island->plate_count || plates_has(absent, ahead)) {
            land->exposures[plate].root = true;
        }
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
        const PlateLife *first = NULL;
        fall->plates = plates_none();
        for (PlateSet rest = left; plates_any(rest);) {
            int32_t plate = plates_take(&rest);
            const PlateLife *life = &state->ground.plates[plate];
            first = first ? first : life;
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
        expose(land, island, terrain, fall->plates, fall->plates,
               plates_minus(island->all, fall->plates), own_eye);
        order_chunk(land, fall, island, own_eye);
        Transform shrink = transform_shrink(terrain->slabs[first->chunk].centre, fall->size);
        Transform move = transform_chain(&fall->move, &shrink);
        fall->lens = transform_chain(&camera->view, &move);
    }
}

void land_survey(Land *land, const Island *island, const Terrain *terrain, const MatchState *state,
                 const Camera *camera, bool fresh) {
    const Ground *ground = &state->ground;
    PlateSet present = plates_or(ground->standing, ground->open);
    PlateSet absent = plates_minus(island->all, present);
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
                   !plates_equal(passing, land->passing) || !plates_equal(absent, land->absent);
    land->solid = solid;
    land->passing = passing;
    land->falling = ground->falling;
    land->absent = absent;
    land->eye = camera->eye;
    if (changed) {
        expose(land, island, terrain, plates_or(solid, passing), solid, absent, camera->eye);
        for (int32_t plate = 0; plate < island->plate_count; plate++) {
            land->distances[plate] = land_distance(camera->eye, vec3_at(island->sites[plate], 0));
        }
    }
    survey_falls(land, island, terrain, state, camera);
}
