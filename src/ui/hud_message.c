/* The strip at the bottom of a match: lessons, advice on an island's new enemy, and alarms. */
#include "ui/hud_pass.h"

#include "match/ground.h"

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
    ADVICE_BRUTE,
    ADVICE_KEEPER,
    ADVICE_KEEPER_SLAMS,
    ADVICE_KEEPER_FREE,
    ADVICE_LEAPER,
    ADVICE_MASON,
    MESSAGE_COUNT
};

static const char *const MESSAGES[MESSAGE_COUNT] = {
    [PROMPT_WALK] = ACCENT "Walk" ACCENT " out and guard the " ICON_GEM " Heartstone",
    [PROMPT_CUT] = "Get close, face them and " ACCENT ICON_STRIKE " strike",
    [PROMPT_AIM] = ACCENT "Hold " ICON_STRIKE " strike" ACCENT " to aim. Let go to cut.",
    [PROMPT_COST] = "Cuts cost " ICON_LAND " land. Stay above the " ACCENT "mark" ACCENT ".",
    [PROMPT_CROWD] = "Wait for a " ACCENT "crowd" ACCENT ": big cuts pay most",
    [PROMPT_RAISE] = ACCENT ICON_RAISE " Raise" ACCENT " a plate to bridge a gap",
    [PROMPT_DASH] = ACCENT ICON_DASH " Dash" ACCENT " to dodge, or to jump a chasm",
    [PROMPT_CONFIRM] = "A costly cut! " ACCENT ICON_STRIKE " Strike again" ACCENT " to make it.",
    [ALARM_LAND] = ICON_WARNING " The heart starves: " ACCENT "too little land",
    [ALARM_OVERDUE] = ICON_WARNING " The heart starves: " ACCENT "end the wave",
    [ADVICE_WAIT] = "Heavy land " ACCENT "holds" ACCENT " before it falls",
    [ADVICE_TOO_BIG] = "Too big! Cut " ACCENT "nearer the coast",
    [ADVICE_BRUTE] = ICON_BRUTE " It lunges: cut " ACCENT "well short" ACCENT " of it",
    [ADVICE_KEEPER] = ICON_KEEPER " A Keeper! Step " ACCENT "into its ring",
    [ADVICE_KEEPER_SLAMS] = ICON_KEEPER " It slams: " ACCENT "leave the ring",
    [ADVICE_KEEPER_FREE] = ICON_KEEPER " It is free: " ACCENT "cut it off now",
    [ADVICE_LEAPER] = ICON_LEAPER " Only a " ACCENT "small cut" ACCENT " drops a leaper",
    [ADVICE_MASON] = ICON_MASON " It mends chasms: " ACCENT "drop it first",
};

/* Each island after the first brings one kind. A Keeper has no plain answer, so it gets longer. */
static const struct {
    EnemyKind kind;
    int32_t waves, advice;
} NEWCOMERS[ISLAND_COUNT] = {
    {ENEMY_CRAWLER, 0, PROMPT_NONE},  {ENEMY_BRUTE, 1, ADVICE_BRUTE},
    {ENEMY_KEEPER, 2, ADVICE_KEEPER}, {ENEMY_LEAPER, 1, ADVICE_LEAPER},
    {ENEMY_MASON, 1, ADVICE_MASON},
};

static int32_t advice_on_newcomer(const MatchState *state) {
    int32_t index = state->island - 1;
    if (state->wave.number > NEWCOMERS[index].waves) {
        return PROMPT_NONE;
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->kind != NEWCOMERS[index].kind || enemy->state <= ENEMY_WARNED ||
            enemy->state == ENEMY_FALLING) {
            continue;
        }
        if (enemy->kind == ENEMY_KEEPER && enemy->state == ENEMY_WINDING) {
            return ADVICE_KEEPER_SLAMS;
        }
        return enemy->state == ENEMY_FREE ? ADVICE_KEEPER_FREE : NEWCOMERS[index].advice;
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
    return prompt != PROMPT_NONE ? (int32_t)prompt : advice_on_newcomer(state);
}

Prompt hud_prompt(const Match *match) {
    int32_t message = message_of(match);
    return message < PROMPT_COUNT ? (Prompt)message : PROMPT_NONE;
}

static Rect message_box(const UiCanvas *ui, int32_t message) {
    int32_t room = ui->width - 2 * METERS_CORNER;
    int32_t bottom = ui->height - 3;
    if (room < PROMPT_WIDTH_MIN) {
        room = ui->width - 4;
        bottom -= ui->width < METERS_WIDTH_MIN ? METERS_BOTTOM / 2 : METERS_BOTTOM;
    }
    int32_t width;
    int32_t lines = ui_lines(ui, MESSAGES[message], room - 2 * PROMPT_PADDING, &width);
    width += 2 * PROMPT_PADDING;
    int32_t height = lines * FONT_LINE + 5;
    return rect_at((ui->width - width) / 2, bottom - height, width, height);
}

Rect hud_prompt_box(const UiCanvas *ui, Prompt prompt) {
    return message_box(ui, (int32_t)prompt);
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
        Rect box = message_box(ui, message);
        ui_panel(ui, box);
        ui_paragraph(ui, rect_inset(box, PROMPT_PADDING, 4), MESSAGES[message],
                     (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
    }
}
