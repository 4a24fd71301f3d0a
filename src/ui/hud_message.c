/* The strip at the bottom of a match: lessons, advice on an island's new enemy, and alarms. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/ground.h"
#include "ui/enemy_guide.h"

enum {
    PROMPT_WIDTH_MIN = 120, /* narrower than this, a prompt goes above the corners' meters */
    PROMPT_PADDING = 5,
};

/* Shown where a prompt would be. */
enum {
    ALARM_LAND = PROMPT_COUNT,
    ALARM_OVERDUE,
    ADVICE_WAIT,
    ADVICE_TOO_BIG,
    ADVICE_ON_ENEMY, /* Each EnemyKind has ADVICE_COUNT messages from here on. */
};

static const char *const MESSAGES[ADVICE_ON_ENEMY] = {
    [PROMPT_WALK] = ACCENT "Walk" ACCENT " out and guard the " ICON_GEM " Heartstone",
    [PROMPT_CUT] = "Get close, face them and " ACCENT ICON_STRIKE " strike",
    [PROMPT_AIM] = ACCENT "Hold " ICON_STRIKE " strike" ACCENT " to aim. Let go to cut.",
    [PROMPT_COST] = "Cuts cost " ICON_LAND " land. Stay above the " ACCENT "mark" ACCENT ".",
    [PROMPT_CROWD] = "Wait for a " ACCENT "crowd" ACCENT ": big cuts pay most",
    [PROMPT_RAISE] = ACCENT ICON_RAISE " Raise" ACCENT " a plate to bridge a gap",
    [PROMPT_DASH] = ACCENT ICON_DASH " Dash" ACCENT " to dodge, or to jump a chasm",
    [PROMPT_CONFIRM] = "A costly cut! " ACCENT ICON_STRIKE " Strike again" ACCENT " to make it.",
    [PROMPT_CAPE] = ACCENT "Walk" ACCENT " out to the tip of a cape",
    [PROMPT_LURE] = "Plant the " ACCENT ICON_LURE " lure" ACCENT " here",
    [PROMPT_BACK] = "They follow it. " ACCENT "Walk back" ACCENT " inland.",
    [PROMPT_HOLD] = "Face the lure and " ACCENT "hold " ICON_STRIKE " strike",
    [PROMPT_STEER] = "Keep holding. " ACCENT "Turn" ACCENT " to cut off the lure.",
    [PROMPT_WAIT] = "Keep holding. " ACCENT "Wait" ACCENT " for them all.",
    [PROMPT_RELEASE] = "Now " ACCENT "let go!",
    [PROMPT_HEAVE] = "Too close? " ACCENT ICON_RAISE " Raise" ACCENT " throws them back",
    [PROMPT_RETRY] = ACCENT ICON_STRIKE
    " Strike" ACCENT " to try this island again\n" ACCENT ICON_RAISE " Raise" ACCENT " to give up",
    [ALARM_LAND] = ICON_WARNING " The heart starves: " ACCENT "too little land",
    [ALARM_OVERDUE] = ICON_WARNING " The heart starves: " ACCENT "end the wave",
    [ADVICE_WAIT] = "Heavy land " ACCENT "holds" ACCENT " before it falls",
    [ADVICE_TOO_BIG] = "Too big! Cut " ACCENT "nearer the coast",
};

/* A kind that no level introduces is new in the first wave of each island that calls it. */
static bool is_new(const Match *match, EnemyKind kind) {
    const Level *level = level_of(match->state.island);
    int32_t wave = int_max(match->state.wave.number, 1);
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        if (level_of(island)->newcomer == kind) {
            return level->newcomer == kind && wave <= level->advice_waves;
        }
    }
    return wave == rules_first_wave_with(match_island_rules(match), (int32_t)kind);
}

static int32_t advice_on_newcomer(const Match *match) {
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        if (enemy_is_alive(enemy) && enemy->state != ENEMY_WARNED && is_new(match, enemy->kind)) {
            int32_t advice = enemy_is_slamming(enemy) ? ADVICE_SLAMMING : ADVICE_USUAL;
            advice = enemy->state == ENEMY_FREE ? ADVICE_FREE : advice;
            return ADVICE_ON_ENEMY + enemy->kind * ADVICE_COUNT + advice;
        }
    }
    return PROMPT_NONE;
}

static int32_t message_of(const Match *match) {
    const MatchState *state = &match->state;
    Prompt prompt = state->prompt;
    if (prompt == PROMPT_CONFIRM || prompt == PROMPT_RAISE || prompt == PROMPT_WALK) {
        return (int32_t)prompt;
    }
    if (prompt == PROMPT_CUT || prompt == PROMPT_COST) {
        PlateSet doomed = ground_doomed(match);
        if (!plates_equal(doomed, state->ground.detaching)) {
            return ADVICE_TOO_BIG;
        }
        if (prompt == PROMPT_CUT) {
            bool heavy = plates_any(doomed) && state->ground.plates[plates_take(&doomed)].heavy;
            return heavy ? ADVICE_WAIT : PROMPT_CUT;
        }
    }
    if (state->heart.starving) {
        return wave_is_overdue(&state->wave, state->now) ? ALARM_OVERDUE : ALARM_LAND;
    }
    return prompt != PROMPT_NONE ? (int32_t)prompt : advice_on_newcomer(match);
}

Prompt hud_prompt(const Match *match) {
    int32_t message = message_of(match);
    return message < PROMPT_COUNT ? (Prompt)message : PROMPT_NONE;
}

static Rect message_box(const UiCanvas *ui, const char *text) {
    int32_t room = ui->width - 2 * METERS_CORNER;
    int32_t bottom = ui->height - 3;
    if (room < PROMPT_WIDTH_MIN) {
        room = ui->width - 4;
        bottom -= ui->width < METERS_WIDTH_MIN ? METERS_BOTTOM / 2 : METERS_BOTTOM;
    }
    int32_t width;
    int32_t lines = ui_lines(ui, text, room - 2 * PROMPT_PADDING, &width);
    width += 2 * PROMPT_PADDING;
    int32_t height = lines * FONT_LINE + 5;
    return rect_at((ui->width - width) / 2, bottom - height, width, height);
}

Rect hud_prompt_box(const UiCanvas *ui, Prompt prompt) {
    return message_box(ui, MESSAGES[prompt]);
}

void hud_draw_message(HudPass *pass) {
    int32_t message = message_of(pass->match);
    if (message == PROMPT_NONE) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    bool raised = ui->width < PROMPT_WIDTH_MIN + 2 * METERS_CORNER;
    pass->field.bottom -= raised ? 3 * FONT_LINE : ui->width < 320 ? 2 * FONT_LINE : FONT_LINE;
    if (HUD_ITEM(pass, ITEM_PROMPT, message)) {
        int32_t index = message - ADVICE_ON_ENEMY;
        EnemyGuide guide =
            index < 0 ? (EnemyGuide){0} : enemy_guide((EnemyKind)(index / ADVICE_COUNT));
        const char *text = index < 0 ? MESSAGES[message] : guide.advice[index % ADVICE_COUNT];
        Rect box = message_box(ui, text);
        ui_panel(ui, box);
        ui_paragraph(ui, rect_inset(box, PROMPT_PADDING, 4), text,
                     (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
    }
}
