#include "cli/island/island_output.h"

#include "base/integer.h"
#include "base/short_string.h"
#include "raster/raster.h"
#include "render/png.h"
#include "ui/font.h"

#include <string.h>

/* In pixels. */
enum { MAP_UNIT = 24, MAP_MARGIN = 40, DIGIT_SCALE = 2, WORD_DROP = 13 };

static const Colour SEA = COLOUR_HEX(0x1C3250);
static const Colour INK = COLOUR_HEX(0x101820);

void print_plates(PlateSet plates) {
    while (plates_any(plates)) {
        int32_t plate = plates_take(&plates);
        printf("%d%s", plate, plates_any(plates) ? "," : "");
    }
}

void write_plates(Json *json, const char *key, PlateSet plates) {
    json_open(json, key, JSON_ARRAY);
    while (plates_any(plates)) {
        json_int(json, NULL, plates_take(&plates));
    }
    json_close(json);
}

static Point map_point(Vec2 point) {
    const int32_t scale = MAP_UNIT * SUBPIXEL;
    return (Point){point.x * scale >> 16, point.z * scale >> 16};
}

static Rect map_bounds(const Island *island) {
    Rect box = {0, 0, 0, 0};
    for (const Plate *plate = island->plates; plate < island->plates + island->plate_count;
         plate++) {
        for (int32_t i = 0; i < plate->corner_count; i++) {
            Point corner = map_point(plate->corners[i]);
            box.left = int_min(box.left, corner.x / SUBPIXEL - MAP_MARGIN);
            box.top = int_min(box.top, corner.y / SUBPIXEL - MAP_MARGIN);
            box.right = int_max(box.right, corner.x / SUBPIXEL + MAP_MARGIN);
            box.bottom = int_max(box.bottom, corner.y / SUBPIXEL + MAP_MARGIN);
        }
    }
    return box;
}

static Colour plate_colour(const Island *island, const MapMarks *marks, int32_t plate) {
    if (plate == PLATE_HEART || plates_has(marks->anchors, plate)) {
        return COLOUR_HEX(0xFFFFFF);
    }
    if (plates_has(marks->open, plate)) {
        return COLOUR_HEX(0x4C6488);
    }
    if (plates_has(marks->light, plate)) {
        return COLOUR_HEX(0xF8A040);
    }
    if (plates_has(marks->heavy, plate)) {
        return COLOUR_HEX(0xE86070);
    }
    return plates_has(island->rim, plate) ? COLOUR_HEX(0xD8C898) : COLOUR_HEX(0x88C070);
}

/* Drawn a little towards its site, which leaves the seams showing. */
static void draw_plate(const Canvas *canvas, const Plate *plate, Vec2 site, Colour colour) {
    Point corners[PLATE_CORNER_MAX];
    for (int32_t i = 0; i < plate->corner_count; i++) {
        Vec2 inward = vec2_scale(vec2_sub(site, plate->corners[i]), fix16_one / 24);
        corners[i] = map_point(vec2_add(plate->corners[i], inward));
    }
    raster_polygon(canvas, corners, plate->corner_count, colour);
}

/* The text's middle is `drop` pixels below `centre`. */
static void draw_text(const Canvas *canvas, const Font *font, Point centre, int32_t drop,
                      const char *text, int32_t scale) {
    int32_t length = text ? (int32_t)strlen(text) : 0;
    int32_t x =
        centre.x / SUBPIXEL - font_width(font, FACE_PLAIN, text ? text : "", length) * scale / 2;
    int32_t y = centre.y / SUBPIXEL + drop - FONT_CAP_HEIGHT * scale / 2;
    for (int32_t i = 0; i < length; i++) {
        const Glyph *glyph = font_glyph(font, FACE_PLAIN, text[i]);
        raster_bitmap(canvas, x, y + glyph->top * scale, glyph->ink, glyph->height, scale, INK);
        x += glyph->advance * scale;
    }
}

bool write_map(const char *path, const Island *island, const MapMarks *marks, Error *error) {
    Rect box = map_bounds(island);
    Frame frame;
    if (!frame_create(&frame, box.right - box.left, box.bottom - box.top, DEPTH_16)) {
        return error_no_memory(error);
    }
    Font font;
    font_load(&font);
    Canvas canvas = canvas_of(&frame, -box.left, -box.top);
    raster_rect(&canvas, box, SEA);
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        draw_plate(&canvas, &island->plates[plate], island->sites[plate],
                   plate_colour(island, marks, plate));
    }
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        Point centre = map_point(island->sites[plate]);
        draw_text(&canvas, &font, centre, 0, string_format("%d", (int)plate).text, DIGIT_SCALE);
        draw_text(&canvas, &font, centre, -WORD_DROP, marks->enemies[plate], 1);
        draw_text(&canvas, &font, centre, WORD_DROP, marks->kinds[plate], 1);
    }
    bool written = png_write_frame(path, &frame, error);
    frame_destroy(&frame);
    return written;
}
