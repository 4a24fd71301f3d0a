/* The gauge at the top middle: the wave and its clock, or the colossus and the time it is stuck. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "ui/enemy_guide.h"

enum { CLOCK_LENGTH = 40, HURRY_TICKS = 10 * TICKS_PER_SECOND };

typedef enum { CLOCK_RUNS, CLOCK_HURRIES, CLOCK_WAITS, CLOCK_STUCK } ClockLook;

const Enemy *hud_boss(const MatchState *state) {
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (ability_of(&state->enemies[i])->strides && enemy_is_alive(&state->enemies[i])) {
            return &state->enemies[i];
        }
    }
    return NULL;
}

/* Returns the ticks until the first foot pulls free, or 0 if the colossus is not stuck. */
static int32_t stuck_ticks(const Match *match, const Enemy *boss) {
    const MatchState *state = &match->state;
    if (!boss || !stride_is_stuck(match, state->now)) {
        return 0;
    }
    Stamp until = boss->until;
    for (const Enemy *foot = boss; foot < state->enemies + state->enemy_slots; foot++) {
        until =
            ability_of(foot)->strides && enemy_is_alive(foot) ? int_min(until, foot->until) : until;
    }
    return until - state->now;
}

/* Between waves the rules keep no count, but stragglers may still live. */
static int32_t enemies_left(const MatchState *state) {
    if (state->wave.overdue_at != 0) {
        return state->wave.enemies_left;
    }
    int32_t alive = 0;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        alive += enemy_is_alive(&state->enemies[i]);
    }
    return alive;
}

static void draw_name(const HudPass *pass, const Enemy *boss, bool stuck) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    const Wave *wave = &pass->state->wave;
    int32_t left = enemies_left(pass->state);
    bool lit = boss ? stuck && !pass->blink : hud_recent(pass, wave->since, WAVE_NEWS_TICKS);
    if (!HUD_ITEM(pass, ITEM_WAVE, wave->number, wave->count, left, boss ? boss->kind : -1, stuck,
                  lit)) {
        return;
    }
    ShortString name = wave->count > 0 ? string_format("WAVE %d/%d", wave->number, wave->count)
                                       : string_format("WAVE %d", wave->number);
    TextStyle style = hud_outlined(lit ? theme->gold : theme->text, FACE_BOLD, ALIGN_CENTRE);
    style.lower = lit ? theme->gold_lower : theme->text_lower;
    if (stuck) {
        name = string_of(ICON_STRIKE " STUCK!");
    } else if (boss) {
        name = string_of(enemy_guide(&pass->match->rules, boss->kind).name);
        style.lower = theme->danger;
    }
    ui_text(ui, ui->width / 2, FIRST_ROW, name.text, style);
    ui_text(ui, ui->width / 2 + CLOCK_LENGTH / 2 - 3, SECOND_ROW,
            string_format(ICON_SKULL " %d", left).text,
            hud_outlined(theme->text, FACE_PLAIN, ALIGN_LEFT));
}

static void draw_clock(const HudPass *pass, ClockLook look, int32_t filled) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    bool blink = look == CLOCK_HURRIES && pass->blink;
    if (!HUD_ITEM(pass, ITEM_WAVE_CLOCK, filled, (int32_t)look, blink)) {
        return;
    }
    Colour alarm = blink ? theme->text : theme->danger;
    const struct {
        const char *icon;
        Colour ink, bar;
        int32_t height;
    } looks[] = {
        [CLOCK_RUNS] = {ICON_CLOCK, theme->text, theme->warden, 3},
        [CLOCK_HURRIES] = {"!" ICON_CLOCK, alarm, alarm, 3},
        [CLOCK_WAITS] = {ICON_PAUSE, theme->quiet, theme->quiet, 3},
        [CLOCK_STUCK] = {ICON_CLOCK, theme->gold, theme->gold, 7},
    };
    int32_t x = (ui->width - CLOCK_LENGTH) / 2 - 7;
    int32_t height = looks[look].height;
    ui_text(ui, x - 3, SECOND_ROW, looks[look].icon,
            hud_outlined(looks[look].ink, FACE_PLAIN, ALIGN_RIGHT));
    hud_draw_bar(ui, rect_at(x, SECOND_ROW + (FONT_CAP_HEIGHT - height) / 2, CLOCK_LENGTH, height),
                 filled, looks[look].bar);
}

void hud_draw_wave(const HudPass *pass) {
    const Match *match = pass->match;
    const Wave *wave = &pass->state->wave;
    const Enemy *boss = hud_boss(pass->state);
    int32_t stuck = stuck_ticks(match, boss);
    draw_name(pass, boss, stuck > 0);
    if (stuck > 0) {
        /* The first foot's time runs down while the others stamp. */
        const EnemyRules *rules = enemy_rules(match, boss);
        int32_t window = rules->free_ms - (stride_foot_count(match) - 1) * rules->stamp_ms;
        draw_clock(pass, CLOCK_STUCK, hud_share(stuck, ticks_of_ms(window), CLOCK_LENGTH));
    } else if (wave->waiting || wave->overdue_at == 0) {
        draw_clock(pass, wave->waiting ? CLOCK_WAITS : CLOCK_RUNS, CLOCK_LENGTH);
    } else {
        int32_t left = wave->overdue_at - pass->state->now;
        draw_clock(pass, left < HURRY_TICKS ? CLOCK_HURRIES : CLOCK_RUNS,
                   hud_share(left, ticks_of_ms(match->rules.waves.patience_ms), CLOCK_LENGTH));
    }
}
