/* The strip of words in a match: lessons, advice on an island's new enemy, and alarms. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "match/lure.h"
#include "ui/hud_advice.h"
#include "ui/labels.h"

enum {
    PROMPT_WIDTH_MIN = 120, /* narrower than this, a prompt goes above the corners' meters */
    PROMPT_PADDING = 5,
    RAISED_TOP = THIRD_ROW + FONT_HEIGHT,
    FALL_TICKS = 2 * TICKS_PER_SECOND,
};

static const char *const MESSAGES[ADVICE_ON_ENEMY] = {
    [PROMPT_WALK] = ACCENT "Walk" ACCENT " out and guard the " ICON_GEM " Heartstone",
    [PROMPT_CUT] = "Get close, face them and " ACCENT ICON_STRIKE " strike",
    [PROMPT_AIM] = ACCENT "Hold " ICON_STRIKE " strike" ACCENT " to aim. Let go to cut.",
    [PROMPT_COST] = "Cuts cost " ICON_LAND " land. Stay above the " ACCENT "mark" ACCENT ".",
    [PROMPT_CROWD] = "Wait for a " ACCENT "crowd" ACCENT ": big cuts pay most",
    [PROMPT_RAISE] = ACCENT ICON_RAISE " Raise" ACCENT " a plate to bridge a gap",
    [PROMPT_DASH] = ACCENT ICON_DASH " Dash" ACCENT " to dodge, or to jump a chasm",
    [PROMPT_CONFIRM] =
        "That cut loses a lot of land.\n" ACCENT ICON_STRIKE " Strike again" ACCENT " to make it.",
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
    [ADVICE_WOULD_FALL] =
        "You would fall with it!\n" ACCENT ICON_STRIKE " Strike again" ACCENT " to make it.",
    [ADVICE_TOO_FEW] = "Too few. " ACCENT ICON_RAISE " Raise" ACCENT " to stop, and step back.",
    [ADVICE_SMALL_CUTS] = "Small cuts give " ACCENT "no " ICON_LAND " land back",
    [ADVICE_BURNT_OUT] = "Too late! Cut " ACCENT "while the " ICON_LURE " lure burns",
    [ADVICE_BEDROCK] = ICON_BEDROCK " Bedrock never opens: " ACCENT "cut beside it",
    [ADVICE_SHRINE] = ICON_SHRINE " Shrines heal and score: " ACCENT "keep them",
    [ADVICE_BRITTLE] = ICON_BRITTLE " A cut " ACCENT "shatters" ACCENT " brittle land",
    [ADVICE_EMBER] = ICON_EMBER " Lure them to an " ACCENT "ember" ACCENT " for a bonus",
    [ADVICE_WAIT] = "Heavy land " ACCENT "holds" ACCENT " before it falls",
    [ADVICE_TOO_BIG] = "Too big! Cut " ACCENT "nearer the coast",
};

Prompt hud_prompt(const Match *match) {
    int32_t message = advice_message(match);
    if (message == ADVICE_WOULD_FALL) {
        return PROMPT_CONFIRM;
    }
    return message < PROMPT_COUNT ? (Prompt)message : PROMPT_NONE;
}

/* The strip goes to the top while the action is on a near coast, which it would hide. */
static bool goes_to_top(const Match *match) {
    const MatchState *state = &match->state;
    Vec2 action = state->player.position;
    const Enemy *boss = hud_boss(state);
    if (boss) {
        action = boss->position;
    } else if (lure_is_lit(state)) {
        action = state->lure.position;
    } else if (state->last_catch.at != 0 && state->now - state->last_catch.at < FALL_TICKS) {
        action = state->last_catch.centre;
    }
    fix16_t radius = length_of_cm(match_island_rules(match)->recipe.radius);
    return state->phase == PHASE_PLAY && action.z > radius / 2;
}

static bool fits_between_corners(const UiCanvas *ui) {
    return ui->width - METERS_LEFT - METERS_RIGHT >= PROMPT_WIDTH_MIN;
}

/* The box is in the middle, unless it must step aside for the wider corner. */
static Rect message_box(const UiCanvas *ui, const char *text, bool top) {
    Rect room = {METERS_LEFT, 0, ui->width - METERS_RIGHT, ui->height - 3};
    if (top || !fits_between_corners(ui)) {
        room.left = 2;
        room.right = ui->width - 2;
        room.bottom -= ui->width < METERS_WIDTH_MIN ? METERS_BOTTOM / 2 : METERS_BOTTOM;
    }
    int32_t width;
    int32_t lines = ui_lines(ui, text, room.right - room.left - 2 * PROMPT_PADDING, &width);
    width += 2 * PROMPT_PADDING;
    int32_t height = lines * FONT_LINE + 5;
    return rect_at(int_min((ui->width - width) / 2, room.right - width),
                   top ? RAISED_TOP : room.bottom - height, width, height);
}

Rect hud_prompt_box(const UiCanvas *ui, const Match *match) {
    int32_t message = advice_message(match);
    bool has_words = message != PROMPT_NONE && message < ADVICE_ON_ENEMY;
    return has_words ? message_box(ui, MESSAGES[message], goes_to_top(match)) : RECT_NONE;
}

Rect hud_retry_box(const UiCanvas *ui) {
    return message_box(ui, MESSAGES[PROMPT_RETRY], false);
}

void hud_draw_message(HudPass *pass) {
    const Match *match = pass->match;
    int32_t message = advice_message(match);
    if (message == PROMPT_NONE) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    bool top = goes_to_top(match);
    /* These allow for the tallest message, so that no frame has to measure it. */
    int32_t lines = ui->width < METERS_WIDTH_MIN || (!top && ui->width < 320) ? 3 : 2;
    if (top) {
        pass->field.top = RAISED_TOP + lines * FONT_LINE + 6;
    } else {
        pass->field.bottom -= fits_between_corners(ui) ? (lines - 1) * FONT_LINE : 3 * FONT_LINE;
    }
    if (HUD_ITEM(pass, ITEM_PROMPT, message, top, rules_have_lure(&match->rules))) {
        int32_t index = message - ADVICE_ON_ENEMY;
        EnemyGuide guide = index < 0
                               ? (EnemyGuide){0}
                               : enemy_guide(&match->rules, (EnemyKind)(index / ADVICE_COUNT));
        const char *text = index < 0 ? MESSAGES[message] : guide.advice[index % ADVICE_COUNT];
        Rect box = message_box(ui, text, top);
        ui_panel(ui, box);
        ui_paragraph(ui, rect_inset(box, PROMPT_PADDING, 4), text,
                     (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
    }
}
