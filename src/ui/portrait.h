/* A portrait shows a model on a page, so that a menu shows what the player will meet. */
#pragma once

#include "base/angle.h"
#include "ui/ui_canvas.h"

typedef struct {
    const char *model; /* This is a name in data/models. */
    int32_t x, y;      /* The feet stand here. */
    int32_t size;      /* A metre takes this many pixels. */
    Angle facing;
    bool winding, acting;
    bool dark; /* The model is drawn as if unlit. */
} Portrait;

void portrait_draw(const UiCanvas *ui, Portrait portrait);
