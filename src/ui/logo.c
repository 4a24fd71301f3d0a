#include "ui/logo.h"

#include "base/data.h"

#include <stdlib.h>

enum {
    GRID = SUBPIXEL,
    ZOOM_ONE = 256,
    HEIGHT = 50, /* units, with the spikes */
    GRASS_DEPTH = 4 * GRID,
    CRACK_START = 20, /* The crack starts at this tick, and grows by one bend a tick. */
};

/* Positive on the right of the line from a to b, as seen on screen. */
static int32_t side_of(Point a, Point b, Point point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* The part on the right of the line from a to b. */
static LogoPiece clip(const LogoPiece *piece, Point a, Point b) {
    LogoPiece kept = {.below = piece->below};
    for (int32_t i = 0; i < piece->count; i++) {
        Point from = piece->corners[i];
        Point to = piece->corners[i + 1 < piece->count ? i + 1 : 0];
        int32_t start = side_of(a, b, from);
        int32_t end = side_of(a, b, to);
        if (start >= 0) {
            kept.corners[kept.count++] = from;
        }
        if ((start > 0 && end < 0) || (start < 0 && end > 0)) {
            kept.corners[kept.count++] = (Point){from.x + (to.x - from.x) * start / (start - end),
                                                 from.y + (to.y - from.y) * start / (start - end)};
        }
    }
    return kept;
}

/* Cuts a letter's part along each stretch of the fault. Stretches overlap, to leave no seam. */
static void add_pieces(Logo *logo, const LogoPiece *part) {
    int32_t first = logo->piece_count;
    for (int32_t i = 0; i + 1 < logo->fault_count; i++) {
        Point a = logo->fault[i];
        Point b = logo->fault[i + 1];
        LogoPiece slice = clip(part, (Point){a.x - 4, 1}, (Point){a.x - 4, 0});
        slice = clip(&slice, (Point){b.x + 4, 0}, (Point){b.x + 4, 1});
        for (int32_t below = 0; below < 2 && logo->piece_count < LOGO_PIECE_MAX; below++) {
            slice.below = below;
            logo->pieces[logo->piece_count] = below ? clip(&slice, a, b) : clip(&slice, b, a);
            logo->piece_count += logo->pieces[logo->piece_count].count >= 3;
        }
    }
    int32_t below = 0;
    for (int32_t i = first; i < logo->piece_count; i++) {
        below += logo->pieces[i].below;
    }
    if (first < logo->piece_count && (below == 0 || below == logo->piece_count - first)) {
        logo->pieces[first] = *part; /* the fault misses it, so it stays whole */
        logo->pieces[first].below = below > 0;
        logo->piece_count = first + 1;
    }
}

static int32_t read_points(Slice line, int32_t left, Point *points) {
    int32_t count = 0;
    for (Slice x = slice_word(&line); x.length > 0; x = slice_word(&line)) {
        Slice y = slice_word(&line);
        points[count++] = (Point){left + (int32_t)strtol(x.start, NULL, 10) * GRID,
                                  (int32_t)strtol(y.start, NULL, 10) * GRID};
    }
    return count;
}

void logo_load(Logo *logo) {
    logo->width = logo->piece_count = 0;
    Lines lines;
    Error unused;
    lines_open(&lines, data_file("logo.txt"), &unused);
    int32_t left = 0;
    for (Slice line; lines_next(&lines, &line);) {
        Slice rest = line;
        Slice word = slice_word(&rest);
        if (slice_is(word, "fault")) {
            logo->fault_count = read_points(rest, 0, logo->fault);
        } else if (slice_is(word, "letter")) {
            left = logo->width;
            logo->width += (int32_t)strtol(rest.start, NULL, 10) * GRID;
        } else if (line.length > 0 && line.start[0] != ';') {
            LogoPiece part = {0};
            part.count = read_points(line, left, part.corners);
            add_pieces(logo, &part);
        }
    }
}

static int32_t zoom_for(const Logo *logo, const UiCanvas *ui) {
    int32_t width = int_max(int_min(ui->width - 18, logo->width / GRID), ui->width * 3 / 4);
    return int_min(width * ZOOM_ONE * GRID / logo->width, ui->height * ZOOM_ONE / (4 * HEIGHT));
}

static int32_t top_margin(const UiCanvas *ui) {
    return ui->height / 24;
}

int32_t logo_height(const Logo *logo, const UiCanvas *ui) {
    return top_margin(ui) + HEIGHT * zoom_for(logo, ui) / ZOOM_ONE;
}

typedef struct {
    const UiCanvas *ui;
    Point origin;
    int32_t zoom;
    int32_t slip; /* of the lower half, in sixteenths of a pixel */
} Placement;

/* Draws all that the piece covers as it is moved over `sweep`, which is in whole pixels. */
static void draw_piece(const Placement *at, const LogoPiece *piece, Rect sweep, Colour colour) {
    int32_t slip = piece->below ? at->slip : 0;
    Point corners[STAGE_CORNER_MAX];
    int32_t count = 0;
    for (int32_t end = 0; end < 2 * piece->count && count < STAGE_CORNER_MAX; end++) {
        Point from = piece->corners[end / 2];
        Point to = piece->corners[end / 2 + 1 < piece->count ? end / 2 + 1 : 0];
        Point point = end % 2 ? to : from;
        point.x = at->origin.x + (point.x * at->zoom >> 8) + slip +
                  (to.y > from.y ? sweep.right : sweep.left) * SUBPIXEL;
        point.y = at->origin.y + (point.y * at->zoom >> 8) + slip +
                  (to.x < from.x ? sweep.bottom : sweep.top) * SUBPIXEL;
        if (count == 0 || point.x != corners[count - 1].x || point.y != corners[count - 1].y) {
            corners[count++] = point;
        }
    }
    if (count >= 3) {
        ui_polygon(at->ui, corners, count, colour, PATTERN_SOLID);
    }
}

static void draw_layer(const Logo *logo, const Placement *at, Rect sweep, Colour above,
                       Colour below) {
    for (int32_t i = 0; i < logo->piece_count; i++) {
        draw_piece(at, &logo->pieces[i], sweep, logo->pieces[i].below ? below : above);
    }
}

/* The first `stretches` of the fault, coming to a point at both ends. */
static void draw_fault(const Logo *logo, const Placement *at, int32_t stretches, int32_t above,
                       int32_t below, Colour colour) {
    for (int32_t i = 0; i < stretches; i++) {
        Point a = logo->fault[i];
        Point b = logo->fault[i + 1];
        int32_t start = i > 0;
        int32_t end = i + 1 < stretches;
        LogoPiece strip = {{{a.x, a.y - start * above},
                            {b.x, b.y - end * above},
                            {b.x, b.y + end * below},
                            {a.x, a.y + start * below}},
                           .count = 4};
        draw_piece(at, &strip, (Rect){0}, colour);
    }
}

void logo_draw(const Logo *logo, const UiCanvas *ui, int32_t age) {
    int32_t stretches = int_clamp(age - CRACK_START, 0, logo->fault_count - 1);
    bool parted = stretches == logo->fault_count - 1;
    Placement at = {.ui = ui, .zoom = zoom_for(logo, ui)};
    int32_t depth = at.zoom > ZOOM_ONE * 2 / 3 ? 2 : 1;
    at.origin = (Point){(ui->width - (logo->width * at.zoom >> 8) / GRID) / 2 * SUBPIXEL,
                        top_margin(ui) * SUBPIXEL};
    at.slip = parted ? depth * SUBPIXEL : 0;

    draw_layer(logo, &at, (Rect){-1, -1, 1, 2 * depth}, COLOUR_EDGE, COLOUR_EDGE);
    draw_layer(logo, &at, (Rect){0, 0, 0, 2 * depth - 1}, COLOUR_HEX(0x686080),
               COLOUR_HEX(0x904830));
    Colour stone = COLOUR_HEX(0xF8F0E0);
    draw_layer(logo, &at, (Rect){0}, stone, parted ? COLOUR_HEX(0xF8B040) : stone);
    for (int32_t i = 0; i < logo->piece_count; i++) {
        LogoPiece grass = clip(&logo->pieces[i], (Point){1, GRASS_DEPTH}, (Point){0, GRASS_DEPTH});
        draw_piece(&at, &grass, (Rect){0}, COLOUR_HEX(0x68C040));
    }
    draw_fault(logo, &at, stretches, GRID / 2, 2 * GRID, COLOUR_EDGE);
}
