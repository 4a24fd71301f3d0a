/* The game's name in slabs of stone, split by a glowing fault. The shapes are in data/logo.txt. */
#pragma once

#include "ui/ui_canvas.h"

enum { LOGO_PIECE_MAX = 128, LOGO_CORNER_MAX = 10, LOGO_FAULT_MAX = 16 };

/* In sixteenths of the file's units. */
typedef struct {
    Point corners[LOGO_CORNER_MAX];
    int32_t count;
    bool below; /* the fault */
} LogoPiece;

typedef struct {
    int32_t width;
    int32_t fault_count, piece_count;
    Point fault[LOGO_FAULT_MAX];
    LogoPiece pieces[LOGO_PIECE_MAX];
} Logo;

void logo_load(Logo *logo);

/* The height that the logo takes, with its margin, at the top of this pen's frame. */
int32_t logo_height(const Logo *logo, const UiCanvas *ui);

/* The fault runs across it, and the halves part, in the first second of `age` (ticks). */
void logo_draw(const Logo *logo, const UiCanvas *ui, int32_t age);
