#include "app/puzzle_keys.h"

#include "app/overlay.h"

enum { MARGIN = 3, GAP = 8, BASELINE = 11 };

void puzzle_keys_draw(const Shared *shared, const UiCanvas *ui) {
    static const struct {
        Action action;
        const char *icon, *meaning; /* A touch screen's button has the icon. */
    } KEYS[] = {{ACTION_RAISE, ICON_RAISE, "Undo"},
                {ACTION_DASH, ICON_DASH, "Hint"},
                {ACTION_STRIKE, ICON_STRIKE, "Hold to aim"}};
    Device device = input_device(shared->input);
    /* The last key may hide the near coast, so only the first chapter names it. */
    int32_t count = COUNT_OF(KEYS) - (puzzle_number(shared->shown->setup) > CHAPTER_PUZZLES);
    if (!overlay_item(ui, OVERLAY_KEYS, (const int32_t[]){(int32_t)device, -count}, 2)) {
        return;
    }
    int32_t y = ui->height - BASELINE;
    for (int32_t i = 0, x = MARGIN; i < count; i++, x += GAP) {
        ControlName button = action_button(shared, KEYS[i].action);
        const char *name = device == DEVICE_TOUCH ? KEYS[i].icon : button.text;
        int32_t width =
            ui_key_width(ui, name) + MARGIN + ui_text_width(ui, KEYS[i].meaning, FACE_PLAIN);
        if (name[0] != '\0' && x + width < ui->width) {
            x += ui_key(ui, x, y, name) + MARGIN;
            x += ui_text(ui, x, y + 1, KEYS[i].meaning,
                         (TextStyle){ui->theme->text, .outlined = true});
        }
    }
}
