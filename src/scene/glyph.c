#include "scene/glyph.h"

/* A space ends a row. '#' and 'o' are the two colours, '+' is dark, and '.' is clear. */
static const struct {
    uint32_t colours[2];
    const char *rows;
} DRAWINGS[GLYPH_COUNT] = {
    [GLYPH_PIN] = {{0xFFFFFF, 0x2080FF},
                   "########### "
                   "##ooooooo## "
                   ".##ooooo##. "
                   "..##ooo##.. "
                   "...##o##... "
                   "....###.... "
                   ".....#....."},
    [GLYPH_RAISE] = {{0xFFFFFF},
                     "...#... "
                     "..###.. "
                     ".#####. "
                     "####### "
                     "..###.. "
                     "..###.."},
    [GLYPH_WARNING] = {{0xFFD020},
                       "...#... "
                       "..###.. "
                       "..#+#.. "
                       ".##+##. "
                       ".#####. "
                       "###+### "
                       "#######"},
    [GLYPH_LANTERN] = {{0x30D8F0, 0xFFFFFF},
                       "...###... "
                       "..#...#.. "
                       ".#######. "
                       "+++++++++ "
                       "#+#ooo#+# "
                       "#+ooooo+# "
                       "#+ooooo+# "
                       "#+#ooo#+# "
                       "+++++++++ "
                       ".#######."},
    [GLYPH_SPARK] = {{0x70F0FF},
                     ".#. "
                     "### "
                     "###"},
    [GLYPH_ESCAPE] = {{0xFFFFFF},
                      "..##### "
                      "...#### "
                      "..##### "
                      ".###.## "
                      "###...# "
                      "##..... "
                      "##....."},
    [GLYPH_LOCK] = {{0xFFD020, 0xFFFFFF},
                    "..ooooo.. "
                    ".oo+++oo. "
                    ".oo+++oo. "
                    "######### "
                    "###+++### "
                    "###+++### "
                    "####+#### "
                    "#########"},
    [GLYPH_STAR] = {{0xFFF060},
                    ".#. "
                    "### "
                    ".#."},
    [GLYPH_TWO_STARS] = {{0xFFF060},
                         ".#...#. "
                         "###.### "
                         ".#...#."},
    [GLYPH_THREE_STARS] = {{0xFFF060},
                           ".....#..... "
                           ".#..###..#. "
                           "###..#..### "
                           ".#.......#."},
};

static void make_glyph(Glyph *glyph, const char *rows) {
    int32_t x = 1;
    int32_t y = 1;
    for (; *rows; rows++, x++) {
        if (*rows == ' ') {
            x = 0;
            y++;
        } else if (*rows != '.') {
            uint16_t bit = (uint16_t)(1U << x);
            glyph->layers[0][y - 1] |= bit;
            glyph->layers[0][y] |= (uint16_t)(7U << (x - 1));
            glyph->layers[0][y + 1] |= bit;
            int32_t layer = *rows == '#' ? 1 : *rows == 'o' ? 2 : 0;
            glyph->layers[layer][y] |= bit;
            glyph->layer_count = int_max(glyph->layer_count, layer + 1);
        }
    }
    glyph->width = x + 1;
    glyph->height = y + 2;
}

void glyphs_make(Glyph glyphs[GLYPH_COUNT]) {
    for (GlyphName name = 0; name < GLYPH_COUNT; name++) {
        const uint32_t *colours = DRAWINGS[name].colours;
        glyphs[name] = (Glyph){.colours = {INK, COLOUR_HEX(colours[0]), COLOUR_HEX(colours[1])}};
        make_glyph(&glyphs[name], DRAWINGS[name].rows);
    }
}

/* A probe knows only polygons, so it gets a box for each pixel. */
static void probe_layer(const SceneCanvas *canvas, const Glyph *glyph, int32_t layer,
                        Point corner) {
    int32_t line = canvas->line;
    for (int32_t y = 0; y < glyph->height; y++) {
        for (uint32_t bits = glyph->layers[layer][y]; bits != 0; bits &= bits - 1) {
            int32_t left = corner.x + __builtin_ctz(bits) * line;
            int32_t top = corner.y + y * line;
            scene_box(canvas, (Rect){left, top, left + line, top + line}, glyph->colours[layer],
                      PATTERN_SOLID);
        }
    }
}

void glyph_draw(SceneCanvas *canvas, const Glyph *glyph, Point foot) {
    Point corner = {foot.x - glyph->width / 2 * canvas->line,
                    foot.y - glyph->height * canvas->line};
    canvas->surface = SURFACE_GLASS;
    for (int32_t layer = 0; layer < glyph->layer_count; layer++) {
        if (canvas->probe.see) {
            probe_layer(canvas, glyph, layer, corner);
        } else {
            stage_bitmap(canvas->stage, corner.x >> SUBPIXEL_BITS, corner.y >> SUBPIXEL_BITS,
                         glyph->layers[layer], glyph->height, canvas->line >> SUBPIXEL_BITS,
                         glyph->colours[layer]);
        }
    }
}
