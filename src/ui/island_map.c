#include "ui/island_map.h"

#include "base/data.h"
#include "base/integer.h"
#include "scene/biome.h"
#include "ui/art.h"

enum { MAP_UNIT = 256 }; /* A map works in 256ths of a metre, so that its products fit 32 bits. */

/* A view turns a place on the island into sixteenths of a font pixel. */
typedef struct {
    Vec2 middle;
    Point centre;
    int32_t scale; /* These are sixteenths of a pixel for each metre. */
} MapView;

static MapView fit(const Island *island, Rect box) {
    Vec2 low = {0, 0};
    Vec2 high = {0, 0};
    for (const Plate *plate = island->plates; plate < island->plates + island->plate_count;
         plate++) {
        for (int32_t i = 0; i < plate->corner_count; i++) {
            Vec2 corner = plate->corners[i];
            low = (Vec2){int_min(low.x, corner.x), int_min(low.z, corner.z)};
            high = (Vec2){int_max(high.x, corner.x), int_max(high.z, corner.z)};
        }
    }
    int32_t across =
        (box.right - box.left) * SUBPIXEL * MAP_UNIT / int_max((high.x - low.x) / MAP_UNIT, 1);
    int32_t down =
        (box.bottom - box.top) * SUBPIXEL * MAP_UNIT / int_max((high.z - low.z) / MAP_UNIT, 1);
    return (MapView){{(low.x + high.x) / 2, (low.z + high.z) / 2},
                     {(box.left + box.right) * SUBPIXEL / 2, (box.top + box.bottom) * SUBPIXEL / 2},
                     int_min(across, down)};
}

/* The plate is drawn at `eighths` of its size, which leaves a seam round it. */
static void draw_plate(const UiCanvas *ui, MapView view, const Island *island, int32_t number,
                       int32_t eighths, Colour colour, Pattern pattern) {
    const Plate *plate = &island->plates[number];
    Vec2 site = island->sites[number];
    Point corners[PLATE_CORNER_MAX];
    for (int32_t i = 0; i < plate->corner_count; i++) {
        Vec2 out = vec2_sub(plate->corners[i], site);
        int32_t x = (site.x + out.x * eighths / 8 - view.middle.x) / MAP_UNIT;
        int32_t z = (site.z + out.z * eighths / 8 - view.middle.z) / MAP_UNIT;
        corners[i] = (Point){view.centre.x + x * view.scale / MAP_UNIT,
                             view.centre.y + z * view.scale / MAP_UNIT};
    }
    ui_polygon(ui, corners, plate->corner_count, colour, pattern);
}

void island_map_draw(const UiCanvas *ui, Rect box, const Match *match) {
    const Island *island = &match->island;
    MapView view = fit(island, box);
    Biome biome;
    Error error;
    data_require(biome_read(&biome, match->state.island, &error), &error);
    for (int32_t i = 0; i < island->plate_count; i++) {
        draw_plate(ui, view, island, i, 8, COLOUR_EDGE, PATTERN_SOLID);
    }
    for (int32_t i = 0; i < island->plate_count; i++) {
        PlateKind kind = match->state.ground.plates[i].kind;
        PlateLook look = kind == PLATE_PLAIN ? (PlateLook){.cap = ramp_at(&biome.grass, WHOLE / 2)}
                                             : art_plate_look(kind);
        draw_plate(ui, view, island, i, 7, i == PLATE_HEART ? ui->theme->gold : look.cap,
                   PATTERN_SOLID);
        if (look.pattern != 0) {
            draw_plate(ui, view, island, i, 7, look.mark, look.pattern);
        }
    }
}
