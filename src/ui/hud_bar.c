/* The bar that the meters and the wave's clock share. */
#include "ui/hud_pass.h"

#include "base/integer.h"

int32_t hud_share(int32_t part, int32_t whole, int32_t length) {
    if (part <= 0 || whole <= 0) {
        return 0;
    }
    while (whole > INT32_MAX / 256) {
        part /= 2;
        whole /= 2;
    }
    return int_max(1, int_min(part, whole) * length / whole);
}

void hud_draw_bar(const UiCanvas *ui, Rect inside, int32_t filled, Colour colour) {
    ui_rounded(ui, rect_inset(inside, -1, -1), COLOUR_EDGE);
    ui_rect(ui, inside, ui->theme->rim_shade);
    inside.right = inside.left + filled;
    ui_rect(ui, inside, colour);
}
