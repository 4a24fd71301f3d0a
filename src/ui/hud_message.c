/* The strip at the bottom of a match: lessons, advice on an island's new enemy, and alarms. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "ui/hud_advice.h"
#include "ui/labels.h"

enum {
    PROMPT_WIDTH_MIN = 120, /* narrower than this, a prompt goes above the corners' meters */
    PROMPT_PADDING = 5,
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
    [ADVICE_WELL_DONE] = "That is the way: " ACCENT "lure, wait, cut",
    [ADVICE_BURNT_OUT] = "Too late! Cut " ACCENT "while the " ICON_LURE " lure burns",
    [ADVICE_BEDROCK] = ICON_BEDROCK " Bedrock never opens: " ACCENT "cut round it",
    [ADVICE_SHRINE] = ICON_SHRINE " Shrines heal and score: " ACCENT "keep them",
    [ADVICE_BRITTLE] = ICON_BRITTLE " Brittle land " ACCENT "shatters" ACCENT " by a cut",
    [ADVICE_EMBER] = ICON_EMBER " Lure them to an " ACCENT "ember" ACCENT " for a bonus",
    [ADVICE_WAIT] = "Heavy land " ACCENT "holds" ACCENT " before it falls",
    [ADVICE_TOO_BIG] = "Too big! Cut " ACCENT "nearer the coast",
};

static Prompt prompt_of(int32_t message) {
    if (message == ADVICE_WOULD_FALL) {
        return PROMPT_CONFIRM;
    }
    return message < PROMPT_COUNT ? (Prompt)message : PROMPT_NONE;
}

Prompt hud_prompt(const Match *match) {
    return prompt_of(advice_message(match));
}

static bool fits_between_corners(const UiCanvas *ui) {
    return ui->width - METERS_LEFT - METERS_RIGHT >= PROMPT_WIDTH_MIN;
}

/* The box is in the middle, unless it must step aside for the wider corner. */
static Rect message_box(const UiCanvas *ui, const char *text) {
    Rect room = {METERS_LEFT, 0, ui->width - METERS_RIGHT, ui->height - 3};
    if (!fits_between_corners(ui)) {
        room.left = 2;
        room.right = ui->width - 2;
        room.bottom -= ui->width < METERS_WIDTH_MIN ? METERS_BOTTOM / 2 : METERS_BOTTOM;
    }
    int32_t width;
    int32_t lines = ui_lines(ui, text, room.right - room.left - 2 * PROMPT_PADDING, &width);
    width += 2 * PROMPT_PADDING;
    int32_t height = lines * FONT_LINE + 5;
    return rect_at(int_min((ui->width - width) / 2, room.right - width), room.bottom - height,
                   width, height);
}

Rect hud_prompt_box(const UiCanvas *ui, Prompt prompt) {
    return message_box(ui, MESSAGES[prompt]);
}

void hud_draw_message(HudPass *pass) {
    int32_t message = advice_message(pass->match);
    if (message == PROMPT_NONE) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    bool raised = !fits_between_corners(ui);
    pass->field.bottom -= raised ? 3 * FONT_LINE : ui->width < 320 ? 2 * FONT_LINE : FONT_LINE;
    if (HUD_ITEM(pass, ITEM_PROMPT, message, rules_have_lure(&pass->match->rules))) {
        int32_t index = message - ADVICE_ON_ENEMY;
        EnemyGuide guide =
            index < 0 ? (EnemyGuide){0}
                      : enemy_guide(&pass->match->rules, (EnemyKind)(index / ADVICE_COUNT));
        const char *text = index < 0 ? MESSAGES[message] : guide.advice[index % ADVICE_COUNT];
        Prompt prompt = prompt_of(message);
        Rect box = message_box(ui, prompt != PROMPT_NONE ? MESSAGES[prompt] : text);
        ui_panel(ui, box);
        ui_paragraph(ui, rect_inset(box, PROMPT_PADDING, 4), text,
                     (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
    }
}
