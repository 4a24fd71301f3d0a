/* A small map of an island, seen from above, with its kinds of plate. */
#pragma once

#include "match/match.h"
#include "ui/ui_canvas.h"

/* Draws the match's island as large as fits in `box`. */
void island_map_draw(const UiCanvas *ui, Rect box, const Match *match);
