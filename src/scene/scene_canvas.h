/* The scene draws on a SceneCanvas, which passes shapes to the stage, and to a probe in tests. */
#pragma once

#include "raster/stage.h"
#include "scene/camera.h"
#include "scene/ramp.h"

/* raster/frame.h explains the bits of a Pattern. */
#define PATTERN_HALF UINT64_C(0xAA55AA55AA55AA55)
#define PATTERN_QUARTER UINT64_C(0x00AA005500AA0055)
#define PATTERN_DOTS UINT64_C(0x0044001100440011)
#define PATTERN_SPOTS UINT64_C(0x0000303000000303)
#define PATTERN_HATCH UINT64_C(0x1122448811224488)
#define PATTERN_WIDE_HATCH UINT64_C(0x8103060C183060C0)
#define PATTERN_GRID UINT64_C(0x111111FF111111FF)
#define PATTERN_WIDE_GRID UINT64_C(0x030303030303FFFF)
#define PATTERN_ZIGZAG UINT64_C(0x183C66C3183C66C3)
#define PATTERN_STRIPES UINT64_C(0x3366CC993366CC99)

/* Lines in these two colours, one dark and one light, stand out on any ground. */
#define INK COLOUR_HEX(0x140C20)
#define PAPER COLOUR_HEX(0xFFFFFF)

/* A shape's surface gives it its depth. A surface is a plate's number, or one of these values.
 * Drawing uses only the order of shapes; a probe uses surfaces to check it with a depth buffer. */
enum {
    SURFACE_OWN = -1,   /* The shape's own corners give its depth. */
    SURFACE_SKY = -2,   /* The shape is behind everything. */
    SURFACE_GLASS = -3, /* The shape is a sign that shows in front of everything. */
};

enum { HULL_MAX = 32 };

typedef struct {
    const Vertex *corners;
    int32_t count;
    Colour colour;
    Pattern pattern;
    int32_t surface; /* The first shape on a plate is that plate's top. */
} ProbedShape;

typedef struct {
    void (*see)(void *user, const ProbedShape *shape);
    void *user;
} Probe;

typedef struct {
    Stage *stage;
    const Camera *camera;
    int32_t width, height; /* pixels */
    int32_t line;          /* A thin line is this many subpixels wide: whole pixels. */
    int32_t surface;
    Colour tint; /* This is mixed into every colour, by `tint_amount` of WHOLE. */
    int32_t tint_amount;
    Probe probe;
} SceneCanvas;

/* Calls stage_item, and resets the canvas to SURFACE_OWN and no tint. */
static inline bool scene_item(SceneCanvas *canvas, int32_t id, Layer layer, const void *cache_key,
                              size_t key_size) {
    canvas->surface = SURFACE_OWN;
    canvas->tint_amount = 0;
    return stage_item(canvas->stage, id, layer, cache_key, key_size);
}

/* A polygon must be convex and clockwise, or it is not drawn. */
void scene_stencilled(const SceneCanvas *canvas, const Vertex *corners, int32_t count,
                      Colour colour, Pattern pattern);

static inline Colour scene_tinted(const SceneCanvas *canvas, Colour colour) {
    return canvas->tint_amount == 0 ? colour
                                    : colour_mix(colour, canvas->tint, canvas->tint_amount);
}

/* Draws a polygon that takes its depth from the canvas's surface. */
void scene_decal(const SceneCanvas *canvas, const Point *corners, int32_t count, Colour colour,
                 Pattern pattern);

static inline void scene_polygon(const SceneCanvas *canvas, const Vertex *corners, int32_t count,
                                 Colour colour) {
    scene_stencilled(canvas, corners, count, colour, PATTERN_SOLID);
}

/* Most shapes use the next three functions, which go straight to the stage if there is no probe. */

static inline void scene_flat(const SceneCanvas *canvas, const Point *corners, int32_t count,
                              Colour colour) {
    if (canvas->probe.see) {
        scene_decal(canvas, corners, count, colour, PATTERN_SOLID);
    } else {
        stage_polygon(canvas->stage, corners, count, scene_tinted(canvas, colour));
    }
}

static inline void scene_triangle(const SceneCanvas *canvas, Vertex a, Vertex b, Vertex c,
                                  Colour colour) {
    if (canvas->probe.see) {
        scene_polygon(canvas, (Vertex[]){a, b, c}, 3, colour);
    } else {
        scene_flat(canvas, (Point[]){vertex_point(a), vertex_point(b), vertex_point(c)}, 3, colour);
    }
}

static inline void scene_quad(const SceneCanvas *canvas, Vertex a, Vertex b, Vertex c, Vertex d,
                              Colour colour) {
    if (canvas->probe.see) {
        scene_polygon(canvas, (Vertex[]){a, b, c, d}, 4, colour);
    } else {
        scene_flat(canvas,
                   (Point[]){vertex_point(a), vertex_point(b), vertex_point(c), vertex_point(d)}, 4,
                   colour);
    }
}

/* Draws an upright rectangle, given in subpixels. It takes its depth from the canvas's surface. */
void scene_box(const SceneCanvas *canvas, Rect box, Colour colour, Pattern pattern);

/* `width` is measured along x or y, whichever is further from the line's own direction, so that a
 * line one pixel wide has neither gaps nor lumps. */
void scene_line(const SceneCanvas *canvas, Vertex from, Vertex to, int32_t width, Colour colour);

/* Draws an upright ellipse. A larger one has more corners. */
void scene_oval(const SceneCanvas *canvas, Vertex centre, int32_t radius_x, int32_t radius_y,
                Colour colour, Pattern pattern);

/* Fills the convex hull of up to HULL_MAX vertices, grown by a thin line, at one depth. */
void scene_outline(const SceneCanvas *canvas, const Vertex *vertices, int32_t count, int32_t depth,
                   Colour colour);

/* Does the same with two lines: a light one inside a dark one. */
void scene_halo(const SceneCanvas *canvas, const Vertex *vertices, int32_t count, int32_t depth);

/* Converts a world length, at the depth of `vertex`, to subpixels. */
static inline int32_t scene_length(const SceneCanvas *canvas, Vertex vertex, int32_t length) {
    return scaled(length, camera_scale(canvas->camera, vertex.depth));
}

/* Rounds to a pixel's corner, so that a shape keeps the same pixels as it moves. */
static inline Vertex vertex_snapped(Vertex vertex) {
    return (Vertex){(vertex.x + SUBPIXEL / 2) & -SUBPIXEL, (vertex.y + SUBPIXEL / 2) & -SUBPIXEL,
                    vertex.depth};
}
