/* The label of the aimed cut: what it would catch and score, and the land that it would cost. */
#include "ui/hud_place.h"

#include "base/integer.h"
#include "island/connect.h"
#include "match/plate_kinds.h"
#include "ui/labels.h"

enum { LINE_PITCH = 10, PADDING = 3 };

/* The label shows these facts, so they are also its cache key. */
typedef struct {
    int32_t enemies, points;
    int32_t cost, repaid; /* These count plates. */
    bool brief;           /* The player is only walking, so one line is enough. */
    bool drops_player, starves, loses_shrine, has_ember, has_shrine;
} CutFacts;

/* Returns the growth that a catch on `land` earns, and takes its enemies out of *enemies. */
static int32_t growth_from(const Match *match, PlateSet land, uint64_t *enemies) {
    int32_t aboard = 0;
    for (uint64_t left = *enemies; left != 0; left &= left - 1) {
        int32_t slot = __builtin_ctzll(left);
        if (plates_has(land, match->state.enemies[slot].plate)) {
            *enemies &= ~(UINT64_C(1) << slot);
            aboard++;
        }
    }
    return int_max(aboard - match->rules.ground.unpaid_kills, 0) *
           match->rules.ground.regrow_per_kill;
}

/* Each catch pays for itself, as in score_of_cut. Growth beyond the cost is not shown. */
int32_t hud_plates_repaid(const Match *match, const Cut *cut) {
    uint64_t enemies = cut->caught;
    PlateSet together = match->rules.score.one_catch ? cut->falls : plates_none();
    int32_t repaid = growth_from(match, together, &enemies);
    for (PlateSet left = plates_minus(cut->lost, together); plates_any(left) && enemies != 0;) {
        PlateSet chunk = island_take_chunk(&match->island, &left);
        PlateSet banks = plates_and(island_around(&match->island, chunk), cut->opens);
        repaid += growth_from(match, plates_or(chunk, banks), &enemies);
    }
    return int_min(repaid, plates_count(cut->lost));
}

static CutFacts facts_of(const Match *match) {
    const MatchState *state = &match->state;
    const Cut *cut = &state->aim;
    PlateSet shrines = plates_and(plates_of_kind(match, PLATE_SHRINE), state->ground.standing);
    bool brief = !hud_is_aiming(state);
    return (CutFacts){
        .enemies = cut->enemies,
        .points = cut->points,
        .cost = plates_count(cut->lost),
        .repaid = brief ? 0 : hud_plates_repaid(match, cut),
        .brief = brief,
        .drops_player = cut->drops_player,
        .starves = state->ground.land - plates_count(cut->lost) < state->heart.land_floor,
        .loses_shrine = plates_any(plates_and(shrines, cut->lost)),
        .has_ember = plates_any(plates_and(plates_of_kind(match, PLATE_EMBER), cut->lost)),
        .has_shrine = plates_any(plates_minus(shrines, cut->lost)),
    };
}

static ShortString catch_line(CutFacts facts) {
    if (facts.drops_player) {
        return string_of(facts.brief ? ICON_WARNING ICON_WARDEN : ICON_WARNING " You would fall");
    }
    if (facts.enemies == 0) {
        return string_of(facts.cost == 0 ? "Too big to fall" : "");
    }
    if (facts.brief) {
        return string_format(ICON_SKULL " %d%s", facts.enemies,
                             facts.starves || facts.loses_shrine ? " " ICON_WARNING : "");
    }
    return string_format(ICON_SKULL " %d " ACCENT "+%s%s%s", facts.enemies,
                         format_number(facts.points).text, facts.has_ember ? " " ICON_EMBER : "",
                         facts.has_shrine ? " " ICON_SHRINE : "");
}

static ShortString land_line(CutFacts facts) {
    if (facts.brief || facts.cost == 0) {
        return string_of("");
    }
    ShortString back = facts.repaid > 0 ? string_format(" +%d", facts.repaid) : string_of("");
    return string_format("%s -%d%s%s%s", facts.starves ? ICON_WARNING ICON_LAND : ICON_LAND,
                         facts.cost, back.text, facts.repaid == facts.cost ? " " ICON_TICK : "",
                         facts.loses_shrine ? " " ICON_WARNING ICON_SHRINE : "");
}

void hud_draw_cut_label(const HudPass *pass, PlateSet beside, const ShortString lines[2],
                        Colour second_line, Colour rim) {
    const UiCanvas *ui = &pass->words;
    const Colour colours[] = {ui->theme->text, second_line};
    int32_t width = 0;
    int32_t height = PADDING;
    for (int32_t i = 0; i < COUNT_OF(colours); i++) {
        width = int_max(width, ui_text_width(ui, lines[i].text, FACE_PLAIN));
        height += lines[i].text[0] != '\0' ? LINE_PITCH : 0;
    }
    Rect box = hud_place_beside(pass, beside, width + 2 * PADDING, height);
    ui_tag(ui, box, rim);
    for (int32_t i = 0, y = box.top + PADDING; i < COUNT_OF(colours); i++) {
        ui_text(ui, box.left + PADDING, y, lines[i].text, (TextStyle){.colour = colours[i]});
        y += lines[i].text[0] != '\0' ? LINE_PITCH : 0;
    }
}

void hud_draw_cut(const HudPass *pass) {
    const MatchState *state = pass->state;
    const Cut *cut = &state->aim;
    /* One who stops to aim is also told why nothing would fall. */
    PlateSet shown = plates_any(cut->lost) ? cut->lost : cut->holds;
    if (!plates_any(shown) || !hud_shows_cut(state)) {
        return;
    }
    CutFacts facts = facts_of(pass->match);
    bool blink = facts.drops_player && pass->blink;
    if (!HUD_ITEM(pass, ITEM_COST, hud_place_key(pass, shown), facts.enemies, facts.points,
                  facts.cost, facts.repaid, facts.brief, facts.drops_player, facts.starves,
                  facts.loses_shrine, facts.has_ember, facts.has_shrine, blink)) {
        return;
    }
    const Theme *theme = pass->words.theme;
    Colour rim = facts.enemies > 0 ? theme->gold : theme->rim;
    if (facts.cost > 0 && (facts.drops_player || facts.starves || facts.loses_shrine)) {
        rim = blink ? theme->text : theme->danger;
    }
    bool repaid = facts.repaid > 0 && facts.repaid == facts.cost;
    hud_draw_cut_label(pass, shown, (const ShortString[]){catch_line(facts), land_line(facts)},
                       repaid ? theme->good : theme->text, rim);
}
