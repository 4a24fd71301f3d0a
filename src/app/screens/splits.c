/* The table of splits: an island to a page, or in endless as many waves as an island may have. The
 * screen's subject is the first leg on the page. */
#include "app/app_state.h"

enum { PAGE = -2 }; /* the other rows have their leg for an id */

static int32_t page_start(const Match *match, int32_t index) {
    return index - (split_list_segment(&match->rules, match->setup, index).wave - 1) % WAVE_MAX;
}

/* Endless has pages only as far as the run or its rival got. */
static int32_t segments_listed(const Race *race) {
    int32_t length = split_list_length(&race->match->rules, race->match->setup);
    int32_t reached = int_max(segments_cleared(race->match) + 1, race->against->split_count);
    return race->match->setup.mode == MODE_ENDLESS ? int_min(reached, length) : length;
}

static int32_t page_end(const Race *race, int32_t first) {
    int32_t end = first + 1;
    while (end < segments_listed(race) && page_start(race->match, end) == first) {
        end++;
    }
    return end;
}

void splits_open(App *app) {
    Race race = runner_race(app);
    int32_t reached = int_min(segments_cleared(race.match), segments_listed(&race) - 1);
    screen_open(app, SCREEN_SPLITS, page_start(race.match, reached));
}

static ShortString time_or_dash(int32_t ticks) {
    return ticks > 0 ? format_time(ticks) : string_of("-");
}

static ShortString value_of(SplitComparison standing) {
    if (standing.time == 0) {
        return standing.target > 0 ? string_format("(%s)", format_time(standing.target).text)
                                   : string_of("-");
    }
    return string_format("%s%s  %s", standing.gold ? ICON_STAR : "",
                         standing.target > 0 ? format_gap(standing.time - standing.target).text
                                             : "",
                         format_time(standing.time).text);
}

static void describe(const App *app, Page *page) {
    Race race = runner_race(app);
    int32_t first = app_top(app)->subject;
    int32_t end = page_end(&race, first);
    page->width = 200;
    page->title = string_of("Splits");
    if (end - first < segments_listed(&race)) {
        Segment leg = split_compare(&race, first).leg;
        bool endless = race.match->setup.mode == MODE_ENDLESS;
        page_add(page, ROW_CHOICE, PAGE, endless ? "Waves" : "Island",
                 endless ? string_format("%d-%d", first + 1, end).text : level_name(leg.island));
    }
    for (int32_t i = first; i < end; i++) {
        SplitComparison standing = split_compare(&race, i);
        page_add(page, ROW_ENTRY, i, string_format("Wave %d", standing.leg.wave).text,
                 value_of(standing).text);
    }
    int32_t selected = page->rows[int_min(app_top(app)->menu.row, page->row_count - 1)].id;
    SplitComparison last = split_compare(&race, selected == PAGE ? end - 1 : selected);
    int32_t took = last.segment;
    int32_t best = last.best_segment;
    if (selected == PAGE) { /* the whole page, against the same stretch of the best run */
        SplitComparison before = first > 0 ? split_compare(&race, first - 1) : (SplitComparison){0};
        took = last.time - before.time;
        best = last.target - before.target;
    }
    page_text(
        page, "Took " ACCENT "%s" ACCENT ", best " ACCENT "%s" ACCENT "\nSum of best " ACCENT "%s",
        time_or_dash(took).text, time_or_dash(best).text, time_or_dash(sum_of_best(&race)).text);
}

static void choose(App *app, int32_t id, int32_t step) {
    Race race = runner_race(app);
    int32_t *first = &app_top_to_change(app)->subject;
    if (id == PAGE) {
        int32_t count = segments_listed(&race);
        int32_t next = step > 0 ? page_end(&race, *first) : *first - 1;
        *first = page_start(race.match, (next + count) % count);
    }
}

const Screen SPLITS_SCREEN = {"splits", .describe = describe, .choose = choose};
