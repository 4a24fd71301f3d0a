#include "ui/art.h"

#include "match/state.h"
#include "scene/scene_canvas.h"
#include "ui/portrait.h"

#include <string.h>

enum { CELL_WIDTH = 24, CELL_PITCH = 10, SLAB_DEPTH = 6, FIGURE_SIZE = 9 };

/* A regular polygon's corner, all in sixteenths of a pixel. */
static Point corner_of(Point centre, int32_t radius, int32_t index, int32_t count) {
    Angle angle = (Angle)(index * 65536 / count - ANGLE_QUARTER);
    return (Point){centre.x + ((angle_cos(angle) >> 4) * radius >> 12),
                   centre.y + ((angle_sin(angle) >> 4) * radius >> 12)};
}

static void draw_coin(const UiCanvas *ui, Point centre, int32_t radius, Colour colour) {
    Point corners[12];
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = corner_of(centre, radius * SUBPIXEL, i, COUNT_OF(corners));
    }
    ui_polygon(ui, corners, COUNT_OF(corners), colour, PATTERN_SOLID);
}

/* The shape's corners are whole pixels from x, y. */
static void draw_stencilled(const UiCanvas *ui, int32_t x, int32_t y, const Point *shape,
                            int32_t count, Colour colour, Pattern pattern) {
    Point corners[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < count; i++) {
        corners[i] = (Point){(x + shape[i].x) * SUBPIXEL, (y + shape[i].y) * SUBPIXEL};
    }
    ui_polygon(ui, corners, count, colour, pattern);
}

static void draw_shape(const UiCanvas *ui, int32_t x, int32_t y, const Point *shape, int32_t count,
                       Colour colour) {
    draw_stencilled(ui, x, y, shape, count, colour, PATTERN_SOLID);
}

void art_medal(const UiCanvas *ui, int32_t x, int32_t top, int32_t medal) {
    static const Colour METALS[][3] = {
        [MEDAL_BRONZE] = {COLOUR_HEX(0xF8B888), COLOUR_HEX(0xC87840), COLOUR_HEX(0x804020)},
        [MEDAL_SILVER] = {COLOUR_HEX(0xFFFFFF), COLOUR_HEX(0xB8C4D8), COLOUR_HEX(0x687490)},
        [MEDAL_GOLD] = {COLOUR_HEX(0xFFF8B0), COLOUR_HEX(0xF8C030), COLOUR_HEX(0xB06810)},
        [MEDAL_PLATINUM] = {COLOUR_HEX(0xF0FFFF), COLOUR_HEX(0x88F0E8), COLOUR_HEX(0x2890A8)},
    };
    static const Point LEFT_RIBBON[] = {{-15, 0}, {-5, 0}, {5, 18}, {-5, 18}};
    static const Point RIGHT_RIBBON[] = {{5, 0}, {15, 0}, {5, 18}, {-5, 18}};
    const Colour *metal = METALS[medal];
    draw_shape(ui, x, top, RIGHT_RIBBON, 4, COLOUR_HEX(0x3058B8));
    draw_shape(ui, x, top, LEFT_RIBBON, 4, COLOUR_HEX(0x5090F0));
    Point centre = {x * SUBPIXEL, (top + 27) * SUBPIXEL};
    draw_coin(ui, centre, 17, COLOUR_EDGE);
    draw_coin(ui, centre, 16, metal[2]);
    draw_coin(ui, (Point){centre.x - 8, centre.y - 12}, 15, metal[0]);
    draw_coin(ui, centre, 14, metal[1]);
    draw_coin(ui, centre, 12, metal[2]);
    for (int32_t i = 0; i < 10; i++) { /* a star, each ray lit on one side */
        Point facet[] = {centre, corner_of(centre, i % 2 ? 72 : 176, i, 10),
                         corner_of(centre, i % 2 ? 176 : 72, i + 1, 10)};
        ui_polygon(ui, facet, 3, metal[1 - i % 2], PATTERN_SOLID);
    }
}

/* Lines that meet stand in for the cracks that the scene draws on a brittle plate. */
#define PATTERN_CRACKS UINT64_C(0x814224181F102040)

/* A diagram shows each state of a plate like this. The marks have the scene's own patterns. */
static const struct PlateStyle {
    char letter;
    Colour cap, mark;
    Pattern pattern;   /* 0 for no mark */
    const char *model; /* This stands on the plate. It may be NULL. */
} PLATE_STYLES[] = {
    {'o', .cap = COLOUR_HEX(0x70B848)},
    {'f', .cap = COLOUR_HEX(0xC8C0B0)},
    {'r', .cap = COLOUR_HEX(0x88CCFF)},
    {'a', .cap = COLOUR_HEX(0x70B848), COLOUR_EDGE, PATTERN_HALF},
    {'d', .cap = COLOUR_HEX(0x70B848), COLOUR_HEX(0xC02818), PATTERN_SPOTS},
    {'l', .cap = COLOUR_HEX(0xC8C048), COLOUR_HEX(0xC02818), PATTERN_HATCH},
    {'B', .cap = COLOUR_HEX(0x505C78), COLOUR_HEX(0xD8E0F0), PATTERN_SPOTS},
    {'S', .cap = COLOUR_HEX(0xF8F8F0), .model = "shrine"},
    {'I', .cap = COLOUR_HEX(0x2878C0), COLOUR_HEX(0xD8F8FF), PATTERN_CRACKS},
    {'E', .cap = COLOUR_HEX(0xFF8818), COLOUR_HEX(0xFFE050), PATTERN_HALF, "ember"},
    {'h', .cap = COLOUR_HEX(0xC8C048), COLOUR_HEX(0xC02818), PATTERN_ZIGZAG},
};

static const struct PlateStyle *style_of(char letter) {
    const struct PlateStyle *style = &PLATE_STYLES[COUNT_OF(PLATE_STYLES) - 1];
    while (style > PLATE_STYLES && style->letter != letter) {
        style--;
    }
    return style;
}

PlateLook art_plate_look(PlateKind kind) {
    static const char LETTERS[PLATE_KIND_COUNT] = {'o', 'B', 'S', 'I', 'E'};
    const struct PlateStyle *style = style_of(LETTERS[kind]);
    return (PlateLook){style->cap, style->mark, style->pattern};
}

static void draw_slab(const UiCanvas *ui, int32_t x, int32_t y, char state) {
    static const Point OUTLINE[] = {
        {0, -7},  {12, -3}, {12, 3 + SLAB_DEPTH}, {0, 7 + SLAB_DEPTH}, {-12, 3 + SLAB_DEPTH},
        {-12, -3}};
    static const Point LIT_WALL[] = {{-11, 3}, {0, 7}, {0, 6 + SLAB_DEPTH}, {-11, 2 + SLAB_DEPTH}};
    static const Point CAP[] = {{0, -6}, {11, -2}, {11, 2}, {0, 6}, {-11, 2}, {-11, -2}};
    const struct PlateStyle *style = style_of(state);
    draw_shape(ui, x, y, OUTLINE, COUNT_OF(OUTLINE), COLOUR_HEX(0x483838));
    draw_shape(ui, x, y, LIT_WALL, COUNT_OF(LIT_WALL), COLOUR_HEX(0x907058));
    draw_shape(ui, x, y, CAP, COUNT_OF(CAP), style->cap);
    if (style->pattern != 0) {
        draw_stencilled(ui, x, y, CAP, COUNT_OF(CAP), style->mark, style->pattern);
    }
    if (style->model) {
        portrait_draw(
            ui, (Portrait){style->model, x, y + 1, FIGURE_SIZE * 3 / 4, .facing = ANGLE_QUARTER});
    }
}

static void draw_sky(const UiCanvas *ui, Rect box) {
    static const Colour BANDS[] = {COLOUR_HEX(0x4888E0), COLOUR_HEX(0x60A0E8), COLOUR_HEX(0x80B8F0),
                                   COLOUR_HEX(0xA0CCF8)};
    int32_t height = box.bottom - box.top;
    for (int32_t band = 0; band < COUNT_OF(BANDS); band++) {
        int32_t top = box.top + height * band / COUNT_OF(BANDS);
        const Point corners[] = {
            {box.left, top}, {box.right, top}, {box.right, box.bottom}, {box.left, box.bottom}};
        draw_shape(ui, 0, 0, corners, COUNT_OF(corners), BANDS[band]);
    }
}

void art_stage(const UiCanvas *ui, Rect box) {
    draw_sky(ui, box);
    box.top = box.bottom - 20;
    ui_rect(ui, box, COLOUR_HEX(0x70B848));
    box.top = box.bottom - 2;
    ui_rect(ui, box, COLOUR_HEX(0x907058));
}

static void draw_figure(const UiCanvas *ui, int32_t x, int32_t y, char letter) {
    static const struct {
        char letter;
        Colour colour;
        int32_t lift;             /* The icon floats this many pixels up. */
        const char *model, *icon; /* Either may be NULL. */
    } FIGURES[] = {
        {'H', .model = "heart"},
        {'P', .model = "player"},
        {'c', .model = "crawler"},
        {'b', .model = "brute"},
        {'z', COLOUR_HEX(0xFFDC58), 17, "crawler", ICON_STAR},
        {'L', COLOUR_HEX(0x70F0FF), 9, NULL, ICON_LURE},
        {'>', COLOUR_HEX(0xFFFFFF), 6, NULL, ICON_DASH},
    };
    for (int32_t i = 0; i < COUNT_OF(FIGURES); i++) {
        if (FIGURES[i].letter == letter && FIGURES[i].model) {
            Angle facing = letter == 'P' ? ANGLE_EIGHTH / 2 : ANGLE_HALF - ANGLE_EIGHTH;
            portrait_draw(ui, (Portrait){FIGURES[i].model, x, y, FIGURE_SIZE, .facing = facing});
        }
        if (FIGURES[i].letter == letter && FIGURES[i].icon) {
            ui_text(ui, x, y - FIGURES[i].lift, FIGURES[i].icon,
                    (TextStyle){FIGURES[i].colour, .align = ALIGN_CENTRE, .outlined = true});
        }
    }
}

/* The white line of an aimed fault, from one of its plates to that in the next row. */
static void draw_fault(const UiCanvas *ui, Point from, Point to) {
    Point line[] = {{from.x - 1, from.y}, {from.x + 1, from.y}, {to.x + 1, to.y}, {to.x - 1, to.y}};
    draw_shape(ui, 0, 0, line, COUNT_OF(line), COLOUR_HEX(0xFFFFFF));
}

/* Returns the middle of a plate's top. */
static Point cell_centre(Rect box, const char *const rows[DIAGRAM_ROWS], int32_t row,
                         const char *cell) {
    int32_t left = rect_centre_x(box) - ((int32_t)strlen(rows[0]) / 2 - 1) * CELL_WIDTH / 2;
    int32_t column = (int32_t)(cell - rows[row]) / 2;
    return (Point){left + column * CELL_WIDTH + row % 2 * CELL_WIDTH / 2 - CELL_WIDTH / 4,
                   box.top + 10 + row * CELL_PITCH + (*cell == 'f' || *cell == 'r' ? 6 : 0)};
}

void art_diagram(const UiCanvas *ui, Rect box, const char *const rows[DIAGRAM_ROWS]) {
    draw_sky(ui, box);
    Point fault = {0};
    int32_t next_fault_row = -1;
    for (int32_t row = 0; row < DIAGRAM_ROWS; row++) {
        for (const char *cell = rows[row]; *cell != '\0'; cell += 2) {
            Point at = cell_centre(box, rows, row, cell);
            if (*cell != ' ' && *cell != 'x') {
                draw_slab(ui, at.x, at.y, *cell);
            }
            if (*cell == 'a') {
                if (row == next_fault_row) {
                    draw_fault(ui, fault, at);
                }
                fault = at;
                next_fault_row = row + 1;
            }
        }
    }
    for (int32_t row = 0; row < DIAGRAM_ROWS; row++) {
        for (const char *cell = rows[row]; *cell != '\0'; cell += 2) {
            Point at = cell_centre(box, rows, row, cell);
            draw_figure(ui, at.x, at.y + 1, cell[1]);
        }
    }
}

void art_disc(const UiCanvas *ui, int32_t x, int32_t y, int32_t radius, Colour colour) {
    Point centre = {x * SUBPIXEL, y * SUBPIXEL};
    static const Pattern ONE_IN_FOUR = UINT64_C(0x0055005500550055);
    Point outer[STAGE_CORNER_MAX];
    Point inner[STAGE_CORNER_MAX];
    for (int32_t i = 0; i < STAGE_CORNER_MAX; i++) {
        outer[i] = corner_of(centre, radius * SUBPIXEL, i, STAGE_CORNER_MAX);
        inner[i] = corner_of(centre, radius * SUBPIXEL - ui->scale * 24, i, STAGE_CORNER_MAX);
    }
    stage_stencilled(ui->stage, inner, STAGE_CORNER_MAX, COLOUR_EDGE, ONE_IN_FOUR);
    for (int32_t i = 0; i < STAGE_CORNER_MAX; i++) {
        int32_t next = (i + 1) % STAGE_CORNER_MAX;
        stage_polygon(ui->stage, (const Point[]){outer[i], outer[next], inner[next], inner[i]}, 4,
                      colour);
    }
}
