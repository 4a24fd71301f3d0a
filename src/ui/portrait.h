/* The world's own models on a page, so that a picture in a menu is what the player will meet. */
#pragma once

#include "base/angle.h"
#include "ui/ui_canvas.h"

typedef struct {
    const char *model; /* its name in data/models */
    int32_t x, y;      /* of its feet */
    int32_t size;      /* pixels to a metre */
    Angle facing;
    bool winding, acting;
    bool dark; /* as if unlit */
} Portrait;

void portrait_draw(const UiCanvas *ui, Portrait portrait);
