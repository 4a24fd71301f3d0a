/* Small pictures for pages and overlays. */
#pragma once

#include "ui/ui_canvas.h"

enum { ART_MEDAL_HEIGHT = 46, ART_DIAGRAM_HEIGHT = 70, DIAGRAM_ROWS = 5 };

/* A Medal on its ribbon, centred on `x`. Not MEDAL_NONE. */
void art_medal(const UiCanvas *ui, int32_t x, int32_t top, int32_t medal);

/* Fills `box` with sky and a strip of grass, for portraits to stand on. */
void art_stage(const UiCanvas *ui, Rect box);

/* A little island of six-sided plates in the middle of `box`. A row gives each plate two letters,
 * its state and what stands on it. States: o standing, x chasm, f falling, h holding, r rising, and
 * a space for none; and under an aim, a the fault (one in each row), l lost, d too big to fall.
 * On it: H the heart, P the player, c a crawler, b a brute, or a full stop. */
void art_diagram(const UiCanvas *ui, Rect box, const char *const rows[DIAGRAM_ROWS]);

/* A see-through disc with a solid rim, in the frame's own pixels. */
void art_disc(const UiCanvas *ui, int32_t x, int32_t y, int32_t radius, Colour colour);
