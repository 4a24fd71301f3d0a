/* The top of each kind of plate. Each has a pattern of its own, so it reads without colour. */
#include "scene/slab.h"

typedef void TopPainter(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                        const Point *rim);

/* Writes count + 1 points that lie `fraction` of the way from the centre to `rim`. */
static void shrink(const SlabOutline *outline, const Point *rim, int32_t fraction, int32_t lift,
                   Point *points) {
    for (int32_t i = 0; i <= outline->count; i++) {
        points[i] = point_mix(vertex_point(outline->centre), rim[i], fraction);
        points[i].y -= lift;
    }
}

/* A dark block with steep facets, and a pale bolt at each corner. */
static void paint_bedrock(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                          const Point *rim) {
    Point top[PLATE_CORNER_MAX + 1];
    int32_t line = canvas->line;
    shrink(outline, rim, WHOLE * 11 / 16, line, top);
    scene_flat(canvas, rim, outline->count, COLOUR_HEX(0x283048));
    for (int32_t i = 0; i < outline->count; i++) {
        if (slab->sides[i].sunlit) {
            scene_flat(canvas, (Point[]){rim[i], rim[i + 1], top[i + 1], top[i]}, 4,
                       COLOUR_HEX(0x8898B0));
        }
    }
    scene_flat(canvas, top, outline->count, COLOUR_HEX(0x505C78));
    shrink(outline, rim, WHOLE / 2, line, top);
    for (int32_t i = 0; i < outline->count; i++) {
        Point at = {(top[i].x - line / 2) & -SUBPIXEL, top[i].y & -SUBPIXEL};
        scene_box(canvas, (Rect){at.x, at.y, at.x + 2 * line, at.y + line}, COLOUR_HEX(0xD8E0F0),
                  PATTERN_SOLID);
    }
}

/* White paving with a ring of gold. The gate on it is a model. */
static void paint_shrine(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                         const Point *rim) {
    (void)slab;
    static const struct {
        int32_t size;
        Colour colour;
    } RINGS[] = {{WHOLE, COLOUR_HEX(0xF8F8F0)},
                 {WHOLE * 13 / 16, COLOUR_HEX(0xE0A020)},
                 {WHOLE * 10 / 16, COLOUR_HEX(0xF8F8F0)}};
    for (int32_t i = 0; i < COUNT_OF(RINGS); i++) {
        Point ring[PLATE_CORNER_MAX + 1];
        shrink(outline, rim, RINGS[i].size, 0, ring);
        scene_flat(canvas, ring, outline->count, RINGS[i].colour);
    }
}

/* Deep blue ice, with a star of white cracks. */
static void paint_brittle(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                          const Point *rim) {
    Vertex star = vertex_mix(outline->centre, outline->corners[slab->noise >> 8 & 1], WHOLE / 4);
    scene_flat(canvas, rim, outline->count, COLOUR_HEX(0x2878C0));
    for (int32_t i = 0; i < outline->count; i += 2) {
        scene_flat(canvas, (Point[]){vertex_point(star), rim[i], rim[i + 1]}, 3,
                   COLOUR_HEX(0x40A0D8));
    }
    for (int32_t i = 0; i < outline->count; i++) {
        scene_line(canvas, star, (Vertex){rim[i].x, rim[i].y, star.depth}, canvas->line,
                   COLOUR_HEX(0xD8F8FF));
    }
}

/* A pool of fire, hottest in the middle. The flames on it are a model. */
static void paint_ember(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                        const Point *rim) {
    (void)slab;
    Point ring[PLATE_CORNER_MAX + 1];
    scene_flat(canvas, rim, outline->count, COLOUR_HEX(0xFF8818));
    shrink(outline, rim, WHOLE * 7 / 8, 0, ring);
    scene_decal(canvas, ring, outline->count, COLOUR_HEX(0xFFE050), PATTERN_HALF);
    shrink(outline, rim, WHOLE * 5 / 8, 0, ring);
    scene_flat(canvas, ring, outline->count, COLOUR_HEX(0xFFF080));
}

static TopPainter *const PAINTERS[PLATE_KIND_COUNT] = {[PLATE_BEDROCK] = paint_bedrock,
                                                       [PLATE_SHRINE] = paint_shrine,
                                                       [PLATE_BRITTLE] = paint_brittle,
                                                       [PLATE_EMBER] = paint_ember};

const char *const PLATE_KIND_MODELS[PLATE_KIND_COUNT] = {
    [PLATE_SHRINE] = "shrine", [PLATE_EMBER] = "ember"};

void slab_draw_kind(const SceneCanvas *canvas, const Slab *slab, const SlabOutline *outline,
                    const Point *rim, PlateKind kind) {
    PAINTERS[kind](canvas, slab, outline, rim);
}
