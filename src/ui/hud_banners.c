/* Banners across the picture announce arrivals, waves and endings. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "ui/hud_advice.h"
#include "ui/labels.h"
#include "ui/modifier_guide.h"
#include "ui/puzzle_labels.h"

enum { UNFURL_TICKS = 12, ENTRANCE_TICKS = 3 * TICKS_PER_SECOND, KEY_CAP_ROOM = 11 };

typedef struct {
    const char *above, *title, *below;
    bool grim;
    int32_t unfurled; /* 0..UNFURL_TICKS */
    int32_t bottom;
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
    int32_t top = banner.bottom - 31 - FONT_CAP_HEIGHT * zoom;
    Rect ribbon = {middle - reach, top, middle + reach, banner.bottom};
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

/* A campaign's defeat leaves room below for the buttons that answer it. */
static void describe_defeat(const HudPass *pass, Banner *banner, const char *countdown) {
    const char *cause =
        pass->state->heart.health > 0 ? "The warden has fallen" : "The Heartstone is dark";
    banner->grim = true;
    banner->title = countdown ? countdown : "Island lost";
    banner->above = countdown ? cause : level_name(pass->state->island);
    banner->below = countdown ? ICON_CLOCK " The clock keeps running" : cause;
    if (mode_of(pass->match->setup)->in_order && pass->match->rules.player.retry_ms > 0) {
        banner->bottom = hud_retry_box(&pass->words).top - KEY_CAP_ROOM;
    }
}

static ShortString place_name(const Match *match) {
    const ModeInfo *mode = mode_of(match->setup);
    if (mode->difficulty > 0) {
        return string_format("Stop %d of %d", match->state.journey.stop + 1,
                             match->given_rules.expedition.stops);
    }
    return mode->label[0] != '\0' ? string_of(mode->label)
                                  : string_format("Island %d", match->state.island);
}

static void describe_puzzle(const Match *match, Banner *banner, ShortString *line) {
    bool solved = match->state.phase == PHASE_VICTORY;
    uint8_t medal = match->state.medal;
    *line = solved ? string_format("%s %s", medal_stars(medal), puzzle_medal_reason(medal))
                   : puzzle_goal_line(&match->rules.puzzle);
    banner->above = solved ? puzzle_name(match) : mode_of(match->setup)->label;
    banner->title = solved ? "Solved" : puzzle_name(match);
    banner->below = line->text;
}

static void draw_phase_banner(const HudPass *pass) {
    const MatchState *state = pass->state;
    int32_t unfurled = int_clamp(state->now - state->phase_since, 0, UNFURL_TICKS);
    if (state->phase == PHASE_ARRIVAL) {
        unfurled = int_clamp(state->phase_until - state->now, 0, unfurled);
    }
    bool asks = advice_message(pass->match) == PROMPT_RETRY;
    int32_t seconds = asks ? (state->phase_until - state->now - 1) / TICKS_PER_SECOND + 1 : 0;
    if (!HUD_ITEM(pass, ITEM_BANNER, state->phase, seconds, rules_have_lure(&pass->match->rules),
                  unfurled, state->island, state->medal, state->island_tally.ticks,
                  state->heart.health > 0, pass->match->setup.mode, state->journey.stop,
                  state->journey.twist, (int32_t)pass->match->setup.seed)) {
        return;
    }
    const char *island = level_name(state->island);
    Banner banner = {.unfurled = unfurled, .bottom = pass->words.height - pass->words.height / 20};
    ShortString line;
    ModifierGuide twist;
    if (mode_of(pass->match->setup)->puzzle && state->phase != PHASE_DEFEAT) {
        describe_puzzle(pass->match, &banner, &line);
    } else if (state->phase == PHASE_ARRIVAL) {
        twist = twist_guide(pass->match, &state->journey);
        line = place_name(pass->match);
        banner.above = line.text;
        banner.title = island;
        banner.below =
            state->journey.twist > 0 ? twist.text : level_motto(&pass->match->rules, state->island);
    } else if (state->phase == PHASE_VICTORY) {
        ShortString prize =
            mode_of(pass->match->setup)->difficulty > 0
                ? place_name(pass->match)
                : string_format("%s %s", medal_stars(state->medal), medal_name(state->medal));
        line = string_format("%s   " ICON_CLOCK " %s", prize.text,
                             format_time(state->island_tally.ticks).text);
        banner.above = island;
        banner.title = "Island held";
        banner.below = line.text;
    } else {
        line = string_format("Try again? %d", seconds);
        describe_defeat(pass, &banner, asks ? line.text : NULL);
    }
    draw_banner(&pass->words, banner);
}

typedef enum { NEWS_NONE, NEWS_WAVE, NEWS_LAST_WAVE, NEWS_BOSS, NEWS_FIRST_CATCH } News;

/* Where waves roll on, a crowd may be under the words, so the meter alone tells of a usual wave. */
static News news_of(const HudPass *pass) {
    const Wave *wave = &pass->state->wave;
    if (advice_celebrates(pass->match)) {
        return NEWS_FIRST_CATCH;
    }
    if (hud_recent(pass, wave->since, ENTRANCE_TICKS) && hud_boss(pass->state)) {
        return NEWS_BOSS;
    }
    if (wave->number == 0 || !hud_recent(pass, wave->since, WAVE_NEWS_TICKS)) {
        return NEWS_NONE;
    }
    if (wave->number == wave->count) {
        return NEWS_LAST_WAVE;
    }
    return pass->match->rules.waves.linger > 0 ? NEWS_NONE : NEWS_WAVE;
}

static void draw_news(HudPass *pass) {
    News news = news_of(pass);
    if (news == NEWS_NONE) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    const Wave *wave = &pass->state->wave;
    bool large = news != NEWS_LAST_WAVE || pass->match->rules.waves.linger == 0;
    int32_t zoom = large && ui->height >= 160 ? 2 : 1;
    int32_t top = int_max(pass->field.top, THIRD_ROW + FONT_LINE) +
                  (news == NEWS_BOSS || news == NEWS_FIRST_CATCH ? FONT_LINE : 0);
    bool fresh = pass->flashes && news != NEWS_FIRST_CATCH && hud_recent(pass, wave->since, 5);
    pass->field.top = top + FONT_HEIGHT * zoom;
    if (!HUD_ITEM(pass, ITEM_BANNER, PHASE_PLAY, (int32_t)news, wave->number, fresh, zoom, top)) {
        return;
    }
    const Theme *theme = ui->theme;
    ShortString title = string_format("Wave %d", wave->number);
    if (news == NEWS_BOSS) {
        EnemyGuide guide = enemy_guide(&pass->match->rules, hud_boss(pass->state)->kind);
        title = string_of(guide.name);
        ui_text(ui, ui->width / 2, top - FONT_LINE, guide.title,
                hud_outlined(theme->text, FACE_PLAIN, ALIGN_CENTRE));
    } else if (news == NEWS_FIRST_CATCH) {
        title = string_of("Great catch!");
        ui_text(ui, ui->width / 2, top - FONT_LINE, "Lure, wait, cut",
                hud_outlined(theme->text, FACE_PLAIN, ALIGN_CENTRE));
    } else if (news == NEWS_LAST_WAVE) {
        title = string_of("Last wave");
    }
    Colour lower = news == NEWS_LAST_WAVE || news == NEWS_BOSS ? theme->danger : theme->gold_lower;
    ui_text(ui, ui->width / 2, top, title.text,
            (TextStyle){fresh ? theme->text : theme->gold, fresh ? 0 : lower, FACE_BOLD,
                        ALIGN_CENTRE, zoom, .outlined = true});
}

void hud_draw_banners(HudPass *pass) {
    hud_draw_message(pass);
    if (pass->state->phase == PHASE_PLAY) {
        draw_news(pass);
    } else {
        draw_phase_banner(pass);
    }
}
