#include "scene/marks.h"

#include "base/random.h"
#include "match/puzzle/still.h"

enum { CRACK_SPEED = CM(130) /* a tick */, COUNTDOWN_STEPS = 8 };

/* Unless a mark is bold, it has only its lines. */
typedef enum {
    MARK_OPENS,  /* darkened, with the fault drawn through it */
    MARK_LOST,   /* outlined: hatched if it is light, and with a grid if it is heavy */
    MARK_HOLDS,  /* dotted: cut off for a while, but not lost */
    MARK_BLAMED, /* outlined: it keeps other land from falling */
    MARK_LOOSE,  /* cut off now: zigzags, with a patch that grows until it falls */
    MARK_HANGS,  /* outlined: cut off, but it stays because time stands still */
    MARK_CRACKS,
} MarkKind;

typedef struct {
    uint16_t edges; /* to outline; for MARK_OPENS, those that the fault crosses */
    uint8_t kind, countdown;
    bool bold, heavy;
} MarkKey;

static uint16_t edges_towards(const Island *island, int32_t plate, PlateSet set) {
    const Plate *cell = &island->plates[plate];
    uint32_t edges = 0;
    for (int32_t i = 0; i < cell->corner_count; i++) {
        if (cell->across[i] < island->plate_count && plates_has(set, cell->across[i])) {
            edges |= 1U << i;
        }
    }
    return (uint16_t)edges;
}

void marks_edges(const SceneCanvas *canvas, const SlabOutline *outline, uint32_t edges,
                 Colour colour) {
    Point inner[PLATE_CORNER_MAX + 1];
    slab_inset(outline, 3, 0, inner);
    for (int32_t i = 0; i < outline->count; i++) {
        if (edges >> i & 1) {
            Point band[] = {vertex_point(outline->corners[i]),
                            vertex_point(outline->corners[i + 1]), inner[i + 1], inner[i]};
            scene_flat(canvas, band, 4, colour);
        }
    }
}

static void draw_fault(const SceneCanvas *canvas, const SlabOutline *outline, MarkKey key) {
    if (key.bold) {
        scene_stencilled(canvas, outline->corners, outline->count, INK, PATTERN_HALF);
    }
    for (uint32_t left = key.edges; left != 0; left &= left - 1) {
        const Vertex *edge = &outline->corners[__builtin_ctz(left)];
        Vertex crossing = vertex_mix(edge[0], edge[1], WHOLE / 2);
        scene_line(canvas, outline->centre, crossing, (3 + key.bold) * canvas->line, INK);
        scene_line(canvas, outline->centre, crossing, (1 + key.bold) * canvas->line, PAPER);
    }
}

static void draw_loose(const SceneCanvas *canvas, const SlabOutline *outline, MarkKey key,
                       const Ramp *hazard) {
    scene_stencilled(canvas, outline->corners, outline->count, ramp_at(hazard, 0), PATTERN_ZIGZAG);
    if (key.countdown > 0) {
        Vertex patch[PLATE_CORNER_MAX];
        for (int32_t i = 0; i < outline->count; i++) {
            patch[i] = vertex_mix(outline->centre, outline->corners[i],
                                  key.countdown * WHOLE / (COUNTDOWN_STEPS + 3));
        }
        scene_polygon(canvas, patch, outline->count, INK);
    }
    marks_edges(canvas, outline, key.edges, key.bold ? PAPER : COLOUR_CAUTION);
}

static Pattern hatching(const World *world, bool heavy) {
    bool wide = world->canvas.line > SUBPIXEL;
    if (heavy) {
        return wide || world->view->high_contrast ? PATTERN_WIDE_GRID : PATTERN_GRID;
    }
    if (world->view->high_contrast) {
        return PATTERN_STRIPES;
    }
    return wide ? PATTERN_WIDE_HATCH : PATTERN_HATCH;
}

/* The outline of a heavy chunk is dashed, so the two differ even with no pattern inside. */
static void draw_lost(const World *world, const SlabOutline *outline, MarkKey key) {
    const SceneCanvas *canvas = &world->canvas;
    const Ramp *hazard = &world->biome->hazard;
    if (key.bold) {
        scene_stencilled(canvas, outline->corners, outline->count, ramp_at(hazard, 0),
                         hatching(world, key.heavy));
    }
    marks_edges(canvas, outline, key.edges, key.heavy ? INK : ramp_at(hazard, WHOLE));
    if (!key.heavy) {
        return;
    }
    Point inner[PLATE_CORNER_MAX + 1];
    slab_inset(outline, 3, 0, inner);
    for (int32_t i = 0; i < outline->count; i++) {
        if (key.edges >> i & 1) {
            Point from = vertex_point(outline->corners[i]);
            Point to = vertex_point(outline->corners[i + 1]);
            Point dash[] = {point_mix(from, to, WHOLE / 5), point_mix(to, from, WHOLE / 5),
                            point_mix(inner[i + 1], inner[i], WHOLE / 5),
                            point_mix(inner[i], inner[i + 1], WHOLE / 5)};
            scene_flat(canvas, dash, 4, COLOUR_CAUTION);
        }
    }
}

static void draw_mark(World *world, int32_t plate, MarkKey key) {
    SceneCanvas *canvas = &world->canvas;
    if (!scene_item(canvas, ITEM_MARK + plate, LAYER_MOVING, &key, sizeof key)) {
        return;
    }
    SlabOutline outline;
    slab_outline(canvas, &world->terrain->slabs[plate], &canvas->camera->view, &outline);
    canvas->surface = plate;
    const Ramp *hazard = &world->biome->hazard;
    switch (key.kind) {
    case MARK_OPENS:
        draw_fault(canvas, &outline, key);
        break;
    case MARK_LOST:
        draw_lost(world, &outline, key);
        break;
    case MARK_BLAMED:
        marks_edges(canvas, &outline, UINT32_MAX, COLOUR_CAUTION);
        break;
    case MARK_HANGS:
        marks_edges(canvas, &outline, key.edges, COLOUR_CAUTION);
        break;
    case MARK_HOLDS:
        scene_stencilled(canvas, outline.corners, outline.count, ramp_at(hazard, 0), PATTERN_SPOTS);
        break;
    default:
        draw_loose(canvas, &outline, key, hazard);
    }
}

/* How far along the fault a plate is. */
static int32_t along_fault(const World *world, int32_t plate, Vec3 axis) {
    return vec3_dot(vec3_at(world->island->sites[plate], 0), axis) * PLATE_MAX + plate;
}

/* Joins each plate that opens to the nearest one before it, so that the line has no loops. */
static void trace_fault(const World *world, PlateSet opens, PlateSet *joined) {
    Vec3 axis = vec3_polar(direction_angle(world->state->player.facing) + ANGLE_QUARTER, WHOLE);
    for (PlateSet left = opens; plates_any(left);) {
        joined[plates_take(&left)] = plates_none();
    }
    for (PlateSet left = opens; plates_any(left);) {
        int32_t plate = plates_take(&left);
        int32_t here = along_fault(world, plate, axis);
        int32_t before = PLATE_NONE;
        int32_t best = INT32_MIN;
        for (PlateSet near = plates_and(world->island->neighbours[plate], opens);
             plates_any(near);) {
            int32_t other = plates_take(&near);
            int32_t there = along_fault(world, other, axis);
            if (there < here && there > best) {
                best = there;
                before = other;
            }
        }
        if (before != PLATE_NONE) {
            plates_add(&joined[plate], before);
            plates_add(&joined[before], plate);
        }
    }
    /* A branch of one plate is a plate that the fault only grazes. */
    for (PlateSet left = opens; plates_any(left);) {
        int32_t plate = plates_take(&left);
        PlateSet others = joined[plate];
        int32_t fork = plates_count(others) == 1 ? plates_take(&others) : plate;
        if (plates_count(joined[plate]) == 1 && plates_count(joined[fork]) > 2) {
            plates_remove(&joined[fork], plate);
            joined[plate] = plates_none();
        }
    }
}

/* Returns the plates that got a mark. */
static PlateSet draw_preview(World *world, PlateSet shown) {
    PlateSet drawn = plates_none();
    const Island *island = world->island;
    const Cut *cut = &world->state->aim;
    const Preview *preview = &world->preview;
    bool bold = preview->detail == PREVIEW_FULL;
    PlateSet joined[PLATE_MAX];
    trace_fault(world, cut->opens, joined);
    PlateSet marked = plates_or(cut->opens, preview->blamed);
    marked = preview->detail >= PREVIEW_OUTLINE ? plates_or(marked, cut->lost) : marked;
    marked = bold ? plates_or(marked, cut->holds) : marked;
    for (PlateSet left = plates_and(marked, shown); plates_any(left);) {
        int32_t plate = plates_take(&left);
        MarkKey key = {.kind = plates_has(preview->blamed, plate) ? MARK_BLAMED : MARK_HOLDS};
        if (plates_has(cut->lost, plate)) {
            key = (MarkKey){(uint16_t)~edges_towards(island, plate, cut->lost), MARK_LOST, 0, bold,
                            plates_has(cut->holds, plate)};
        } else if (plates_has(cut->opens, plate)) {
            key =
                (MarkKey){edges_towards(island, plate, joined[plate]), MARK_OPENS, 0, bold, false};
        }
        if (bold || key.edges != 0 || key.kind == MARK_BLAMED) {
            draw_mark(world, plate, key);
            plates_add(&drawn, plate);
        }
    }
    return drawn;
}

static void draw_hanging(World *world, PlateSet loose, PlateSet marked) {
    for (PlateSet left = plates_minus(loose, marked); plates_any(left);) {
        int32_t plate = plates_take(&left);
        uint16_t edges = (uint16_t)~edges_towards(world->island, plate, loose);
        draw_mark(world, plate, (MarkKey){.edges = edges, .kind = MARK_HANGS});
    }
}

static void draw_warnings(World *world, PlateSet loose) {
    const MatchState *state = world->state;
    for (PlateSet left = loose; plates_any(left);) {
        int32_t plate = plates_take(&left);
        const PlateLife *life = &state->ground.plates[plate];
        MarkKey key = {.kind = MARK_LOOSE, .heavy = life->heavy};
        key.edges = (uint16_t)~edges_towards(world->island, plate, loose);
        if (life->heavy) {
            int32_t spent = progress(state->now - life->since, life->until - life->since);
            key.countdown = (uint8_t)(spent * COUNTDOWN_STEPS / WHOLE);
            key.bold = !world->view->no_flashes && (key.countdown & 1) != 0;
        }
        draw_mark(world, plate, key);
    }
}

/* The crack spreads from the player: a plate's seams darken and gape, then glow. */
static void draw_crack(World *world, int32_t plate) {
    SceneCanvas *canvas = &world->canvas;
    const Slab *slab = &world->terrain->slabs[plate];
    Vec3 way = vec3_sub(slab->centre, vec3_at(world->state->player.position, 0));
    int32_t delay = int_max(int_abs(way.x), int_abs(way.z)) / CRACK_SPEED - 2;
    int32_t age = world_since(world, world->state->ground.plates[plate].cracked_at) - delay;
    uint8_t step = age < 0 ? 0 : 1 + (age >= 4);
    MarkKey key = {.kind = MARK_CRACKS, .countdown = step};
    if (!scene_item(canvas, ITEM_MARK + plate, LAYER_MOVING, &key, sizeof key)) {
        return;
    }
    SlabOutline outline;
    slab_outline(canvas, slab, &canvas->camera->view, &outline);
    canvas->surface = plate;
    if (step != 1) {
        scene_stencilled(canvas, outline.corners, outline.count, INK, PATTERN_HALF);
    }
    for (int32_t i = 0; step > 0 && i < outline.count; i++) {
        Vertex from = outline.corners[i];
        Vertex to = outline.corners[i + 1];
        int32_t jag = 30 + (int32_t)(random_hash(slab->noise, (uint32_t)i) & 31);
        Vertex kink = vertex_mix(vertex_mix(from, to, 60 + jag * 2), outline.centre, jag);
        Colour colour = step == 1 ? ramp_at(&world->biome->hazard, WHOLE) : COLOUR_HEX(0xFFB030);
        scene_line(canvas, from, kink, canvas->line * (3 - step), colour);
        scene_line(canvas, kink, to, canvas->line * (3 - step), colour);
    }
}

void marks_draw(World *world) {
    const Ground *ground = &world->state->ground;
    PlateSet solid = world->land->solid;
    PlateSet loose = plates_minus(ground->detaching, ground->cracking);
    /* Loose land that will never fall is there to be cut again, so the preview goes over it. */
    bool hangs = time_is_still(world->match);
    PlateSet busy = hangs ? ground->cracking : plates_or(loose, ground->cracking);
    PlateSet marked = world->preview.detail != PREVIEW_NONE
                          ? draw_preview(world, plates_minus(solid, busy))
                          : plates_none();
    if (hangs) {
        draw_hanging(world, loose, marked);
    } else {
        draw_warnings(world, loose);
    }
    for (PlateSet left = plates_and(solid, ground->cracking); plates_any(left);) {
        draw_crack(world, plates_take(&left));
    }
}
