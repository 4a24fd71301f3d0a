/* A puzzle's HUD: what is left of the goal, a line of advice, and the label of the aimed cut. */
#include "ui/hud_place.h"

#include "base/integer.h"
#include "match/puzzle/still.h"
#include "ui/puzzle_labels.h"

#include <string.h>
#include <xxhash.h>

enum { MARGIN = 3, GOAL_MAX = 6, GOAL_GAP = 9, KEYS_HEIGHT = 13, PADDING = 5 };
enum { NOTE_TICKS = 6 * TICKS_PER_SECOND };

/* One part of the goal, such as "4 to drop". The words are left out where room is short. */
typedef struct {
    ShortString figure;
    const char *words;
    bool broken;
} Goal;

static int32_t text_key(const char *text) {
    return (int32_t)(XXH32(text, strlen(text), 0) >> 1);
}

static int32_t list_goals(const Match *match, Goal goals[GOAL_MAX]) {
    const PuzzleRules *rules = &match->rules.puzzle;
    PuzzleFailure failure = puzzle_failure(match, NULL);
    int32_t strikes = puzzle_strikes_left(match);
    int32_t count = 0;
    goals[count++] = (Goal){string_format(ICON_STRIKE " %d", (int)strikes),
                            strikes == 1 ? " strike" : " strikes", strikes == 0};
    goals[count++] =
        (Goal){string_format(ICON_SKULL " %d", __builtin_popcountll(puzzle_enemies_left(match))),
               " to drop", false};
    if (plates_any(rules->kinds[PLATE_EMBER])) {
        goals[count++] =
            (Goal){string_format(ICON_EMBER " %d", (int)plates_count(puzzle_embers_left(match))),
                   " to drop", failure == FAILURE_EMBER};
    }
    if (rules->most_lost > 0) {
        goals[count++] =
            (Goal){string_format(ICON_LAND " %d/%d", (int)plates_count(puzzle_lost(match)),
                                 (int)rules->most_lost),
                   " lost", failure == FAILURE_LAND};
    }
    if (plates_any(rules->kinds[PLATE_SHRINE])) {
        bool lost = failure == FAILURE_SHRINE;
        goals[count++] =
            (Goal){string_of(lost ? ICON_SHRINE " " ICON_TIMES : ICON_SHRINE " " ICON_TICK),
                   " keep", lost};
    }
    if (rules->throws > 0) {
        int32_t throws = int_max(rules->throws - match->state.puzzle.thrown, 0);
        goals[count++] = (Goal){string_format(ICON_RAISE " %d", (int)throws),
                                throws == 1 ? " throw" : " throws", failure == FAILURE_THROW};
    }
    return count;
}

static void draw_goals(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    Goal goals[GOAL_MAX];
    int32_t count = list_goals(pass->match, goals);
    uint32_t key = 0;
    for (int32_t i = 0; i < count; i++) {
        key = XXH32(goals[i].figure.text, strlen(goals[i].figure.text), key + goals[i].broken);
    }
    if (!HUD_ITEM(pass, ITEM_LAND, (int32_t)(key >> 1))) {
        return;
    }
    int32_t width = MARGIN - GOAL_GAP;
    for (int32_t i = 0; i < count; i++) {
        width += ui_text_width(ui, goals[i].figure.text, FACE_PLAIN) +
                 ui_text_width(ui, goals[i].words, FACE_PLAIN) + GOAL_GAP;
    }
    for (int32_t i = 0, x = MARGIN; i < count; i++, x += GOAL_GAP) {
        Colour colour = goals[i].broken ? ui->theme->danger : ui->theme->text;
        ShortString text =
            string_format("%s%s", goals[i].figure.text, width < ui->width ? goals[i].words : "");
        x += ui_text(ui, x, SECOND_ROW, text.text, hud_outlined(colour, FACE_PLAIN, ALIGN_LEFT));
    }
}

static void draw_title(const HudPass *pass) {
    const UiCanvas *ui = &pass->meters;
    const Theme *theme = ui->theme;
    const char *name = puzzle_name(pass->match);
    int32_t par = pass->match->rules.puzzle.solution.count;
    if (!HUD_ITEM(pass, ITEM_HEART, text_key(name), par, -1)) {
        return;
    }
    if (theme->backed) {
        ui_rect(ui, rect_at(0, 0, ui->width + 1, METERS_TOP - 1), COLOUR_EDGE);
    }
    TextStyle style = hud_outlined(theme->gold, FACE_BOLD, ALIGN_LEFT);
    style.lower = theme->gold_lower;
    ui_text(ui, MARGIN, FIRST_ROW, name, style);
    if (par > 0) {
        ui_text(ui, ui->width - MARGIN, FIRST_ROW, string_format("Par %d", (int)par).text,
                hud_outlined(theme->text, FACE_PLAIN, ALIGN_RIGHT));
    }
}

/* A message may hide a coast, so the author's note soon goes. The pause menu has it too. */
static ShortString message_of(const Match *match) {
    static const char *const HINTS[HINT_COUNT] = {
        [HINT_PLATE] = "Strike from " ACCENT "this plate" ACCENT ". Stuck? Ask again.",
        [HINT_AIM] = "This is the aim. " ACCENT "Strike now.",
        [HINT_UNDO] = ACCENT "Undo" ACCENT " first, and then ask again",
        [HINT_MISSING] = "This puzzle has no hints",
    };
    const MatchState *state = &match->state;
    PuzzleFailure failure = puzzle_failure(match, NULL);
    if (still_is_moving(state) || hud_is_aiming(state)) {
        return string_of("");
    }
    if (failure != FAILURE_NONE || puzzle_strikes_left(match) == 0) {
        return string_format(ICON_WARNING " %s. " ACCENT "Undo!", failure != FAILURE_NONE
                                                                      ? puzzle_failure_news(failure)
                                                                      : "No strikes left");
    }
    if (state->puzzle.hint != HINT_NONE) {
        return string_of(HINTS[state->puzzle.hint]);
    }
    return string_of(state->puzzle.made.count == 0 && state->tally.ticks < NOTE_TICKS
                         ? match->rules.puzzle.note
                         : "");
}

/* The message goes under the goal, because a near cape may reach the bottom of the frame. But a
 * hint must not hide the warden, so that may go above the line where the app names the buttons. */
static void draw_message(HudPass *pass) {
    const UiCanvas *ui = &pass->words;
    ShortString message = message_of(pass->match);
    if (message.text[0] == '\0') {
        return;
    }
    int32_t width;
    int32_t lines = ui_lines(ui, message.text, ui->width - 4 - 2 * PADDING, &width);
    int32_t height = lines * FONT_LINE + 5;
    bool lowered = pass->state->puzzle.hint != HINT_NONE && pass->state->player.position.z < 0;
    int32_t top =
        lowered ? ui->height - KEYS_HEIGHT - height : METERS_TOP * pass->meters.scale / ui->scale;
    Rect box = rect_at((ui->width - width) / 2 - PADDING, top, width + 2 * PADDING, height);
    pass->field.top = lowered ? pass->field.top : box.bottom;
    pass->field.bottom = lowered ? box.top : pass->field.bottom;
    if (HUD_ITEM(pass, ITEM_PROMPT, text_key(message.text), lowered)) {
        ui_panel(ui, box);
        ui_paragraph(ui, rect_inset(box, PADDING, 4), message.text,
                     (TextStyle){ui->theme->text, .align = ALIGN_CENTRE});
    }
}

static void draw_cut(const HudPass *pass) {
    const Cut *cut = &pass->state->aim;
    const Theme *theme = pass->words.theme;
    PuzzleFailure failure = puzzle_failure(pass->match, cut);
    PlateSet shown = plates_or(cut->lost, cut->holds);
    shown = plates_any(shown) || failure == FAILURE_NONE ? shown : cut->opens;
    int32_t cost = plates_count(cut->lost);
    if (!plates_any(shown) || !hud_shows_cut(pass->state) ||
        puzzle_failure(pass->match, NULL) != FAILURE_NONE ||
        !HUD_ITEM(pass, ITEM_COST, hud_place_key(pass, shown), cut->enemies, cost, (int32_t)failure,
                  plates_any(cut->holds))) {
        return;
    }
    ShortString lines[] = {
        string_format(ICON_SKULL " %d  " ICON_LAND " -%d", (int)cut->enemies, (int)cost),
        string_of(puzzle_failure_warning(failure))};
    if (cost == 0) {
        lines[0] = string_of(plates_any(cut->holds) ? "Too big to fall" : "");
    }
    Colour rim = cut->enemies > 0 ? theme->gold : theme->rim;
    hud_draw_cut_label(pass, shown, lines, theme->text,
                       failure != FAILURE_NONE ? theme->danger : rim);
}

void hud_draw_puzzle(HudPass *pass) {
    draw_title(pass);
    draw_goals(pass);
    draw_message(pass);
    draw_cut(pass);
}
