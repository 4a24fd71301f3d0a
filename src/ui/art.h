/* These functions draw small pictures for pages and overlays. */
#pragma once

#include "match/state.h"
#include "ui/ui_canvas.h"

enum { ART_MEDAL_HEIGHT = 46, ART_DIAGRAM_HEIGHT = 70, DIAGRAM_ROWS = 5 };

/* Draws a Medal on its ribbon, centred on `x`. `medal` must not be MEDAL_NONE. */
void art_medal(const UiCanvas *ui, int32_t x, int32_t top, int32_t medal);

/* Fills `box` with sky and a strip of grass, for portraits to stand on. */
void art_stage(const UiCanvas *ui, Rect box);

/* Draws a little island of hexagonal plates in the middle of `box`. A row has two letters for each
 * plate. The first is its state: o standing, x chasm, f falling, h holding, r rising, a space for
 * none, a on the aimed fault (one in each row), l lost to it, or d too big to fall. It may also be
 * a kind: B bedrock, S shrine, I brittle or E ember. The second is what stands on it: H the heart,
 * P the player, L the lure, c a crawler, z a dazed one, b a brute, > an arrow, or a full stop. */
void art_diagram(const UiCanvas *ui, Rect box, const char *const rows[DIAGRAM_ROWS]);

/* Diagrams and maps show a kind of plate with a colour, and a mark in a pattern, or 0 for none. */
typedef struct {
    Colour cap, mark;
    Pattern pattern;
} PlateLook;
PlateLook art_plate_look(PlateKind kind);

/* Draws a see-through disc with a solid rim. The arguments are in the frame's own pixels. */
void art_disc(const UiCanvas *ui, int32_t x, int32_t y, int32_t radius, Colour colour);
