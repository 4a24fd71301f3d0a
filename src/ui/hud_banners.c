/* What the HUD says in words: arrivals, waves, endings, lessons and alarms. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "ui/words.h"

enum {
    WAVE_BANNER_TICKS = 80,
    UNFURL_TICKS = 12,
    PROMPT_WIDTH_MIN = 120, /* narrower than this, a prompt goes above the corners' meters */
    PROMPT_PADDING = 5,
};

/* Shown where a prompt would be. */
enum { ALARM_LAND = PROMPT_COUNT, ALARM_OVERDUE, MESSAGE_COUNT };

static const char *const MESSAGES[MESSAGE_COUNT] = {
    [PROMPT_WALK] = ACCENT "Walk" ACCENT " out and guard the " ICON_GEM " Heartstone",
    [PROMPT_CUT] = "Face them and " ACCENT ICON_STRIKE " strike" ACCENT " to drop them",
    [PROMPT_AIM] = ACCENT "Hold " ICON_STRIKE " strike" ACCENT " to aim. Let go to cut.",
    [PROMPT_COST] = "Cuts cost " ICON_LAND " land. Stay above the " ACCENT "mark" ACCENT ".",
    [PROMPT_CROWD] = "Wait for a " ACCENT "crowd" ACCENT ": big cuts pay most",
    [PROMPT_RAISE] = ACCENT ICON_RAISE " Raise" ACCENT " a plate to bridge a gap",
    [PROMPT_DASH] = ACCENT ICON_DASH " Dash" ACCENT " to dodge, or to jump a chasm",
    [PROMPT_CONFIRM] = "A costly cut! " ACCENT ICON_STRIKE " Strike again" ACCENT " to make it.",
    [ALARM_LAND] = ICON_WARNING " The heart starves: " ACCENT "too little land",
    [ALARM_OVERDUE] = ICON_WARNING " The heart starves: " ACCENT "end the wave",
};

static Rect message_box(const Pen *pen, int32_t message) {
    int32_t room = pen->width - 2 * METERS_CORNER;
    int32_t bottom = pen->height - 3;
    if (room < PROMPT_WIDTH_MIN) {
        room = pen->width - 4;
        bottom -= pen->width < METERS_WIDTH_MIN ? METERS_BOTTOM / 2 : METERS_BOTTOM;
    }
    int32_t width;
    int32_t lines = pen_lines(pen, MESSAGES[message], room - 2 * PROMPT_PADDING, &width);
    width += 2 * PROMPT_PADDING;
    int32_t height = lines * FONT_LINE + 5;
    return rect_at((pen->width - width) / 2, bottom - height, width, height);
}

Rect hud_prompt_box(const Pen *pen, Prompt prompt) {
    return message_box(pen, (int32_t)prompt);
}

static void draw_message(HudPass *pass) {
    const MatchState *state = pass->state;
    int32_t message = state->prompt;
    if (message == PROMPT_NONE && state->heart.starving) {
        bool overdue = state->wave.overdue_at != 0 && state->now >= state->wave.overdue_at;
        message = overdue ? ALARM_OVERDUE : ALARM_LAND;
    }
    if (message <= PROMPT_NONE || message >= MESSAGE_COUNT) {
        return;
    }
    const Pen *pen = &pass->words;
    bool raised = pen->width < PROMPT_WIDTH_MIN + 2 * METERS_CORNER;
    pass->field.bottom -= raised ? 3 * FONT_LINE : pen->width < 320 ? 2 * FONT_LINE : FONT_LINE;
    if (HUD_ITEM(pass, ITEM_PROMPT, message)) {
        Rect box = message_box(pen, message);
        pen_panel(pen, box);
        pen_paragraph(pen, rect_inset(box, PROMPT_PADDING, 4), MESSAGES[message],
                      (TextStyle){pen->theme->text, .align = ALIGN_CENTRE});
    }
}

typedef struct {
    const char *above, *title, *below;
    bool grim;
    int32_t unfurled; /* 0..UNFURL_TICKS */
} Banner;

/* A dark ribbon that opens from its middle, and then shows its words. */
static void draw_banner(const Pen *pen, Banner banner) {
    const Theme *theme = pen->theme;
    int32_t zoom = 2;
    if (pen_text_width(pen, banner.title, FACE_BOLD) * zoom > pen->width - 8) {
        zoom = 1;
    }
    int32_t middle = pen->width / 2;
    int32_t reach = (middle + 2) * banner.unfurled / UNFURL_TICKS;
    int32_t bottom = pen->height - pen->height / 20;
    int32_t top = bottom - 31 - FONT_CAP_HEIGHT * zoom;
    Rect ribbon = {middle - reach, top, middle + reach, bottom};
    Colour trim = banner.grim ? theme->danger : theme->gold_lower;
    pen_rect(pen, rect_inset(ribbon, 0, -2), COLOUR_EDGE);
    pen_rect(pen, rect_inset(ribbon, 0, -1), trim);
    pen_rect(pen, ribbon, theme->panel);
    if (banner.unfurled < UNFURL_TICKS) {
        return;
    }
    pen_text(pen, middle, top + 4, banner.above, (TextStyle){theme->quiet, .align = ALIGN_CENTRE});
    pen_text(pen, middle, top + 15, banner.title,
             (TextStyle){banner.grim ? theme->text : theme->gold, trim, FACE_BOLD, ALIGN_CENTRE,
                         zoom, .outlined = true});
    pen_text(pen, middle, ribbon.bottom - 11, banner.below,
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
    const char *island = words_island(state->island);
    Banner banner = {.unfurled = unfurled};
    Words words;
    if (state->phase == PHASE_ARRIVAL) {
        Mode mode = pass->match->setup.mode;
        words = words_format("Island %d", state->island);
        banner.above = mode == MODE_DAILY ? "Daily" : mode == MODE_ENDLESS ? "Endless" : words.text;
        banner.title = island;
        banner.below = words_island_motto(state->island);
    } else if (state->phase == PHASE_VICTORY) {
        words = words_format("%s %s   " ICON_CLOCK " %s", words_stars(state->medal),
                             words_medal(state->medal), words_time(state->island_tally.ticks).text);
        banner.above = island;
        banner.title = "Island held";
        banner.below = words.text;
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
    const Pen *pen = &pass->words;
    int32_t zoom = pen->height >= 200 ? 2 : 1;
    int32_t top = pass->field.top + 4;
    bool last = wave->number == wave->count;
    bool fresh = pass->flashes && hud_recent(pass, wave->since, 5);
    pass->field.top = top + FONT_HEIGHT * zoom;
    if (HUD_ITEM(pass, ITEM_BANNER, PHASE_PLAY, wave->number, last, fresh)) {
        const Theme *theme = pen->theme;
        Colour lower = last ? theme->danger : theme->gold_lower;
        pen_text(pen, pen->width / 2, top,
                 last ? "Last wave" : words_format("Wave %d", wave->number).text,
                 (TextStyle){fresh ? theme->text : theme->gold, fresh ? 0 : lower, FACE_BOLD,
                             ALIGN_CENTRE, zoom, .outlined = true});
    }
}

void hud_draw_banners(HudPass *pass) {
    if (pass->state->phase == PHASE_PLAY) {
        draw_wave_banner(pass);
        draw_message(pass);
    } else {
        draw_phase_banner(pass);
    }
}
