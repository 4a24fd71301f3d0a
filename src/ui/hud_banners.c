/* Banners across the picture announce arrivals, waves and endings. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "ui/labels.h"

enum { WAVE_BANNER_TICKS = 80, UNFURL_TICKS = 12 };

typedef struct {
    const char *above, *title, *below;
    bool grim;
    int32_t unfurled; /* 0..UNFURL_TICKS */
} Banner;

/* A dark ribbon that opens from its middle, and then shows its words. */
static void draw_banner(const UiCanvas *ui, Banner banner) {
    const Theme *theme = ui->theme;
    int32_t zoom = 2;
    if (ui_text_width(ui, banner.title, FACE_BOLD) * zoom > ui->width - 8) {
        zoom = 1;
    }
    int32_t middle = ui->width / 2;
    int32_t reach = (middle + 2) * banner.unfurled / UNFURL_TICKS;
    int32_t bottom = ui->height - ui->height / 20;
    int32_t top = bottom - 31 - FONT_CAP_HEIGHT * zoom;
    Rect ribbon = {middle - reach, top, middle + reach, bottom};
    Colour trim = banner.grim ? theme->danger : theme->gold_lower;
    ui_rect(ui, rect_inset(ribbon, 0, -2), COLOUR_EDGE);
    ui_rect(ui, rect_inset(ribbon, 0, -1), trim);
    ui_rect(ui, ribbon, theme->panel);
    if (banner.unfurled < UNFURL_TICKS) {
        return;
    }
    ui_text(ui, middle, top + 4, banner.above, (TextStyle){theme->quiet, .align = ALIGN_CENTRE});
    ui_text(ui, middle, top + 15, banner.title,
            (TextStyle){banner.grim ? theme->text : theme->gold, trim, FACE_BOLD, ALIGN_CENTRE,
                        zoom, .outlined = true});
    ui_text(ui, middle, ribbon.bottom - 11, banner.below,
            (TextStyle){theme->text, .align = ALIGN_CENTRE});
}

static void draw_phase_banner(const HudPass *pass) {
    const MatchState *state = pass->state;
    int32_t unfurled = int_clamp(state->now - state->phase_since, 0, UNFURL_TICKS);
    if (state->phase == PHASE_ARRIVAL) {
        unfurled = int_clamp(state->phase_until - state->now, 0, unfurled);
    }
    if (!HUD_ITEM(pass, ITEM_BANNER, state->phase, unfurled, state->island, state->medal,
                  state->island_tally.ticks, state->heart.health > 0, pass->match->setup.mode)) {
        return;
    }
    const char *island = level_name(state->island);
    Banner banner = {.unfurled = unfurled};
    ShortString line;
    if (state->phase == PHASE_ARRIVAL) {
        const char *label = mode_of(pass->match->setup)->label;
        line = string_format("Island %d", state->island);
        banner.above = label[0] != '\0' ? label : line.text;
        banner.title = island;
        banner.below = level_motto(state->island);
    } else if (state->phase == PHASE_VICTORY) {
        line = string_format("%s %s   " ICON_CLOCK " %s", medal_stars(state->medal),
                             medal_name(state->medal), format_time(state->island_tally.ticks).text);
        banner.above = island;
        banner.title = "Island held";
        banner.below = line.text;
    } else {
        banner.above = island;
        banner.title = "Island lost";
        banner.below = state->heart.health > 0 ? "The warden has fallen" : "The Heartstone is dark";
        banner.grim = true;
    }
    draw_banner(&pass->words, banner);
}

static void draw_wave_banner(HudPass *pass) {
    const Wave *wave = &pass->state->wave;
    if (wave->number == 0 || !hud_recent(pass, wave->since, WAVE_BANNER_TICKS)) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    int32_t zoom = ui->height >= 200 ? 2 : 1;
    int32_t top = pass->field.top + 4;
    bool last = wave->number == wave->count;
    bool fresh = pass->flashes && hud_recent(pass, wave->since, 5);
    pass->field.top = top + FONT_HEIGHT * zoom;
    if (HUD_ITEM(pass, ITEM_BANNER, PHASE_PLAY, wave->number, last, fresh)) {
        const Theme *theme = ui->theme;
        Colour lower = last ? theme->danger : theme->gold_lower;
        ui_text(ui, ui->width / 2, top,
                last ? "Last wave" : string_format("Wave %d", wave->number).text,
                (TextStyle){fresh ? theme->text : theme->gold, fresh ? 0 : lower, FACE_BOLD,
                            ALIGN_CENTRE, zoom, .outlined = true});
    }
}

void hud_draw_banners(HudPass *pass) {
    if (pass->state->phase == PHASE_PLAY) {
        draw_wave_banner(pass);
        hud_draw_message(pass);
    } else {
        draw_phase_banner(pass);
    }
}
