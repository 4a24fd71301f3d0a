/* The logo is the game's name in stone, split by a fault. Its shapes are in data/logo.txt. */
#pragma once

#include "ui/ui_canvas.h"

enum { LOGO_PIECE_MAX = 128, LOGO_CORNER_MAX = 10, LOGO_FAULT_MAX = 16 };

/* A piece is a convex part of a letter, in sixteenths of the file's units. */
typedef struct {
    Point corners[LOGO_CORNER_MAX];
    int32_t count;
    bool below; /* The piece is below the fault. */
} LogoPiece;

typedef struct {
    int32_t width;
    int32_t fault_count, piece_count;
    Point fault[LOGO_FAULT_MAX];
    LogoPiece pieces[LOGO_PIECE_MAX];
} Logo;

void logo_load(Logo *logo);

/* Returns the height that the logo takes at the top of the canvas, with its margin. */
int32_t logo_height(const Logo *logo, const UiCanvas *ui);

/* Draws the logo. In the first second of `age` (ticks), the fault crosses it and splits it. */
void logo_draw(const Logo *logo, const UiCanvas *ui, int32_t age);
