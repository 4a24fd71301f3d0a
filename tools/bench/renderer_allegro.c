/* Allegro 4 at its best: no system driver, a memory bitmap, whole flat polygons in its own fixed
 * point, and clipping only for those that need it. */
#include "renderer.h"

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>

static BITMAP *bitmap;
static V3D vertices[RENDERER_CORNER_MAX];
static V3D *pointers[RENDERER_CORNER_MAX];

static Frame open_frame(int32_t width, int32_t height, Depth depth) {
    require(install_allegro(SYSTEM_NONE, &errno, NULL) == 0, "Allegro: %s", allegro_error);
    bitmap = create_bitmap_ex((int)depth, width, height);
    require(bitmap != NULL, "no memory");
    clear_bitmap(bitmap);
    return (Frame){bitmap->line[0], width, height, (int32_t)(bitmap->line[1] - bitmap->line[0]),
                   depth};
}

static void close_frame(void) {
    destroy_bitmap(bitmap);
    allegro_exit();
}

/* Allegro samples at whole coordinates, where we sample at pixel centres. */
static fixed coordinate_of(int32_t subpixels) {
    return (subpixels - SUBPIXEL / 2) * (0x10000 / SUBPIXEL);
}

static void prepare(const PolygonList *list) {
    int32_t used = 0;
    for (const Polygon *polygon = list->polygons; polygon < list->polygons + list->count;
         polygon++) {
        bool wide = bitmap_color_depth(bitmap) == DEPTH_32;
        int colour = wide ? (int)colour_widen(polygon->colour) : polygon->colour;
        for (int32_t i = 0; i < polygon->count; i++, used++) {
            Point corner = polygon->corners[i];
            vertices[used] =
                (V3D){.x = coordinate_of(corner.x), .y = coordinate_of(corner.y), .c = colour};
            pointers[used] = &vertices[used];
        }
    }
}

static void draw(const PolygonList *list) {
    V3D **next = pointers;
    const Polygon *end = list->polygons + list->count;
    for (const Polygon *polygon = list->polygons; polygon < end; next += polygon++->count) {
        set_clip_state(bitmap, !polygon->inside);
        if (polygon->is_rect) {
            Rect rect = polygon_rect(polygon);
            rectfill(bitmap, rect.left, rect.top, rect.right - 1, rect.bottom - 1, next[0]->c);
        } else {
            polygon3d(bitmap, POLYTYPE_FLAT, NULL, polygon->count, next);
        }
    }
}

const Renderer RENDERER_ALLEGRO = {"Allegro 4", 0, 20, 9, open_frame, close_frame, prepare, draw};
