/* The gauges along the top of the frame and in its bottom corners. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "ui/labels.h"

#include <string.h>

enum {
    MARGIN = 3,
    BAR_LEFT = 15,
    TILE = 15,
    HEARTS_MAX = 6, /* more health than this is shown as a number */
    SHRINES_MAX = 4,
    SHRINE_PITCH = 10,
    FLASH_TICKS = 12,
};

static int32_t bar_length(const UiCanvas *ui) {
    return int_clamp(ui->width / 5, 42, 80);
}

static void draw_heart(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    const Heart *heart = &pass->state->heart;
    bool hurt = pass->flashes && hud_recent(pass, heart->hurt_at, FLASH_TICKS);
    bool healed = hud_recent(pass, heart->healed_at, 2 * FLASH_TICKS);
    if (!HUD_ITEM(pass, ITEM_HEART, heart->health, heart->health_max, heart->starving, hurt,
                  healed)) {
        return;
    }
    int32_t length = bar_length(ui);
    int32_t filled = hud_share(heart->health, heart->health_max, length);
    bool low = filled * 4 <= length;
    Colour upper = healed ? theme->good : theme->gold;
    Colour lower = low || heart->starving ? theme->danger : theme->gold_lower;
    ui_text(ui, MARGIN + 1, FIRST_ROW, ICON_GEM, hud_outlined(theme->gold, 0, ALIGN_LEFT));
    hud_draw_bar(ui, rect_at(BAR_LEFT, FIRST_ROW, length, 6), filled, lower);
    ui_rect(ui, rect_at(BAR_LEFT, FIRST_ROW, filled, hurt ? 6 : 3), hurt ? theme->text : upper);
    for (int32_t notch = 1; notch < 4; notch++) {
        ui_rect(ui, rect_at(BAR_LEFT + length * notch / 4, FIRST_ROW + 4, 1, 2), COLOUR_EDGE);
    }
    if (low || heart->starving) {
        ui_text(ui, BAR_LEFT + length + 3, FIRST_ROW, "!",
                hud_outlined(theme->danger, FACE_BOLD, ALIGN_LEFT));
    }
}

/* The hatched end of the bar is the aimed cut's cost. Below the white mark, the heart starves. */
static void draw_land(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    int32_t all = pass->match->island.plate_count;
    int32_t standing = pass->state->ground.land;
    int32_t cost = hud_shows_cut(pass->state) ? plates_count(pass->state->aim.lost) : 0;
    int32_t least = pass->state->heart.land_floor;
    if (!HUD_ITEM(pass, ITEM_LAND, all, standing, cost, least)) {
        return;
    }
    int32_t length = bar_length(ui);
    int32_t top = SECOND_ROW + 1;
    int32_t kept = hud_share(standing - cost, all, length);
    Colour colour = standing < least ? theme->danger : theme->land;
    ui_text(ui, MARGIN, SECOND_ROW, ICON_LAND, hud_outlined(colour, 0, ALIGN_LEFT));
    hud_draw_bar(ui, rect_at(BAR_LEFT, top, length, 4), kept, colour);
    for (int32_t x = hud_share(standing, all, length) - 1; x >= kept; x -= 2) {
        ui_rect(ui, rect_at(BAR_LEFT + x, top, 1, 4), theme->text);
    }
    int32_t post = BAR_LEFT + hud_share(least, all, length);
    ui_rect(ui, rect_at(post - 1, top - 3, 3, 10), COLOUR_EDGE);
    ui_rect(ui, rect_at(post, top - 2, 1, 8), theme->text);
}

/* The tenths are an item of their own, so that most changes repaint one figure. */
static void draw_score_and_time(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    const Tally *tally = &pass->state->tally;
    int32_t right = ui->width - MARGIN;
    if (HUD_ITEM(pass, ITEM_SCORE, tally->score)) {
        TextStyle style = hud_outlined(theme->gold, FACE_BOLD, ALIGN_RIGHT);
        style.lower = theme->gold_lower;
        ui_text(ui, right, FIRST_ROW, format_number(tally->score).text, style);
    }
    int32_t tenths = tally->ticks / (TICKS_PER_SECOND / 10);
    if (HUD_ITEM(pass, ITEM_TENTHS, tenths % 10)) {
        ui_text(ui, right, SECOND_ROW, (const char[]){(char)('0' + tenths % 10), '\0'},
                hud_outlined(theme->text_lower, FACE_PLAIN, ALIGN_RIGHT));
    }
    if (HUD_ITEM(pass, ITEM_SECONDS, tenths / 10, tally->retries > 0)) {
        ShortString time = format_time(tally->ticks);
        time.text[strlen(time.text) - 2] = '\0';
        if (tally->retries > 0) {
            time = string_format(ACCENT ICON_RETRY ACCENT "%s", time.text);
        }
        ui_text(ui, right - font_glyph(ui->font, FACE_PLAIN, '0')->advance, SECOND_ROW, time.text,
                hud_outlined(theme->text, FACE_PLAIN, ALIGN_RIGHT));
    }
}

/* Under the score is what the shrines and the streak add to each catch. A lost shrine leaves a
 * cross. */
static void draw_bonus(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    const Ground *ground = &pass->state->ground;
    const ScoreRules *rules = &pass->match->rules.score;
    int32_t dealt = match_island_rules(pass->match)->kind_counts[PLATE_SHRINE];
    int32_t standing = plates_count(plates_and(ground->kinds[PLATE_SHRINE], ground->standing));
    int32_t streak = pass->state->streak;
    int32_t percent = standing * rules->shrine_percent + streak * rules->streak_percent;
    if ((dealt == 0 && streak == 0) ||
        !HUD_ITEM(pass, ITEM_BONUS, dealt, standing, streak, percent)) {
        return;
    }
    ShortString steps = streak > 0 ? string_format(" " ICON_STREAK "%d", streak) : string_of("");
    ShortString text =
        percent > 0 ? string_format("%s " ACCENT "+%d%%", steps.text, percent) : steps;
    int32_t places = int_min(dealt, SHRINES_MAX);
    int32_t right = ui->width - MARGIN - ui_text_width(ui, text.text, FACE_PLAIN);
    int32_t x = right - places * SHRINE_PITCH;
    if (theme->backed) {
        ui_rect(ui, (Rect){x - 2, METERS_TOP - 1, ui->width + 1, THIRD_ROW + FONT_HEIGHT},
                COLOUR_EDGE);
    }
    for (int32_t i = 0; i < places; i++, x += SHRINE_PITCH) {
        bool lost = i < places - standing;
        ui_text(ui, x + (lost ? 2 : 0), THIRD_ROW, lost ? ICON_TIMES : ICON_SHRINE,
                hud_outlined(lost ? theme->danger : theme->good, FACE_PLAIN, ALIGN_LEFT));
    }
    ui_text(ui, right, THIRD_ROW, text.text, hud_outlined(theme->text, FACE_PLAIN, ALIGN_LEFT));
}

static void draw_lives(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Player *player = &pass->state->player;
    if (!HUD_ITEM(pass, ITEM_LIVES, player->lives, player->health, player->health_max)) {
        return;
    }
    ShortString hearts = {0};
    if (player->health_max > HEARTS_MAX) {
        hearts = string_format(ICON_HEART "%d", player->health);
    } else {
        for (int32_t i = 0; i < player->health_max; i++) {
            hearts.text[i] = (i < player->health ? ICON_HEART : ICON_HEART_EMPTY)[0];
        }
    }
    ShortString lives = string_format(ICON_WARDEN ICON_TIMES "%d", player->lives);
    int32_t y = ui->height - MARGIN - FONT_CAP_HEIGHT;
    if (ui->theme->backed) {
        ui_rect(ui, (Rect){0, y - 12, METERS_LEFT - 3, ui->height}, COLOUR_EDGE);
    }
    ui_text(ui, MARGIN, y - 10, lives.text, hud_outlined(ui->theme->text, FACE_BOLD, ALIGN_LEFT));
    ui_text(ui, MARGIN, y, hearts.text, hud_outlined(ui->theme->quiet, FACE_PLAIN, ALIGN_LEFT));
}

/* A tile that fills from the bottom, and lights up when its move is ready. */
static void draw_cooldown(const HudPass *pass, int32_t slot, const char *icon, Stamp used,
                          Stamp ready) {
    const UiCanvas *ui = &pass->meters;
    Stamp now = pass->state->now;
    int32_t filled = now < ready ? hud_share(now - used, ready - used, TILE - 4) : TILE;
    if (!HUD_ITEM(pass, ITEM_COOLDOWN + slot, filled)) {
        return;
    }
    const Theme *theme = ui->theme;
    bool lit = filled == TILE;
    Rect tile = rect_at(ui->width - 1 - (COOLDOWN_COUNT - slot) * (TILE + 1), ui->height - 2 - TILE,
                        TILE, TILE);
    Rect face = rect_inset(tile, 2, 2);
    ui_rounded(ui, tile, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(tile, 1, 1), lit ? theme->warden : theme->rim_shade);
    ui_rect(ui, face, lit ? theme->band : theme->well);
    if (!lit) {
        face.top = face.bottom - filled;
        ui_rect(ui, face, theme->rim_shade);
    }
    ui_text(ui, tile.left + 3, tile.top + 4, icon,
            (TextStyle){.colour = lit ? theme->text : theme->disabled});
}

void hud_draw_meters(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Player *player = &pass->state->player;
    if (ui->theme->backed && HUD_ITEM(pass, ITEM_BACKING, 0)) {
        ui_rect(ui, rect_at(0, 0, ui->width + 1, METERS_TOP - 1), COLOUR_EDGE);
    }
    draw_heart(pass);
    draw_land(pass);
    if (pass->state->wave.number > 0) {
        hud_draw_wave(pass);
    }
    draw_score_and_time(pass);
    draw_bonus(pass);
    draw_lives(pass);
    if (rules_have_lure(&pass->match->rules)) {
        draw_cooldown(pass, 0, ICON_LURE, pass->state->lure.since, pass->state->lure.ready);
    }
    draw_cooldown(pass, 1, ICON_STRIKE, player->struck_at, player->strike_ready);
    draw_cooldown(pass, 2, ICON_RAISE, player->raised_at, player->raise_ready);
    draw_cooldown(pass, 3, ICON_DASH, player->dashed_at, player->dash_ready);
}
