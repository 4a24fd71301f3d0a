#include "ui/puzzle_labels.h"

#include "ui/font.h"

static const struct {
    const char *warning, *news;
} FAILURES[FAILURE_COUNT] = {
    [FAILURE_NONE] = {"", ""},
    [FAILURE_WARDEN] = {ICON_WARNING " You would fall", "You fell"},
    [FAILURE_THROW] = {ICON_WARNING " Under an enemy", "You cut under an enemy"},
    [FAILURE_SHRINE] = {ICON_WARNING " Takes a shrine", "A shrine is gone"},
    [FAILURE_EMBER] = {ICON_WARNING " Under an ember", "You cut under an ember"},
    [FAILURE_LAND] = {ICON_WARNING " Too much land", "Too much land fell"},
};

const char *puzzle_name(const Match *match) {
    return match->rules.puzzle.name[0] != '\0' ? match->rules.puzzle.name : "Your puzzle";
}

ShortString puzzle_goal_line(const PuzzleRules *rules) {
    return string_format("Drop them all in " ACCENT "%d %s" ACCENT, (int)rules->strikes,
                         rules->strikes == 1 ? "strike" : "strikes");
}

void puzzle_goal_text(const PuzzleRules *rules, Page *page) {
    ShortString land =
        string_format(" Lose " ACCENT "%d" ACCENT " %s at most.", (int)rules->most_lost,
                      rules->most_lost == 1 ? "plate" : "plates");
    ShortString throws =
        string_format(" You may throw " ACCENT "%d" ACCENT ".", (int)rules->throws);
    page_text(page, "%s.%s%s%s%s%s%s%s", puzzle_goal_line(rules).text,
              rules->most_lost > 0 ? land.text : "",
              rules->throws > 0 ? throws.text : " Cut under nobody.",
              plates_any(rules->kinds[PLATE_SHRINE]) ? " Keep each " ICON_SHRINE " shrine." : "",
              plates_any(rules->kinds[PLATE_EMBER]) ? " Drop each " ICON_EMBER " ember." : "",
              plates_any(rules->enemies[ENEMY_KEEPER]) ? " Keepers stay." : "",
              rules->note[0] != '\0' ? "\n" : "", rules->note);
}

const char *puzzle_failure_warning(PuzzleFailure failure) {
    return FAILURES[failure].warning;
}

const char *puzzle_failure_news(PuzzleFailure failure) {
    return FAILURES[failure].news;
}

const char *puzzle_medal_reason(Medal medal) {
    return medal == MEDAL_BRONZE ? "With a hint" : medal == MEDAL_SILVER ? "Over par" : "At par";
}
