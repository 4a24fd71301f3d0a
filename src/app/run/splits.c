/* The table of splits: an island to a page, or in endless as many waves as an island may have. The
 * screen's subject is the first leg on the page. */
#include "app/app_state.h"

enum { PAGE = -2 }; /* the other rows have their leg for an id */

static int32_t page_start(const Match *match, int32_t index) {
    return index - (course_leg(&match->rules, match->setup, index).wave - 1) % WAVE_MAX;
}

/* Endless has pages only as far as the run or its rival got. */
static int32_t legs_listed(const Race *race) {
    int32_t length = course_length(&race->match->rules, race->match->setup);
    int32_t reached = int_max(course_cleared(race->match) + 1, race->against->split_count);
    return race->match->setup.mode == MODE_ENDLESS ? int_min(reached, length) : length;
}

static int32_t page_end(const Race *race, int32_t first) {
    int32_t end = first + 1;
    while (end < legs_listed(race) && page_start(race->match, end) == first) {
        end++;
    }
    return end;
}

void splits_open(App *app) {
    Race race = runner_race(app);
    int32_t reached = int_min(course_cleared(race.match), legs_listed(&race) - 1);
    screen_open(app, SCREEN_SPLITS, page_start(race.match, reached));
}

static Words time_or_dash(int32_t ticks) {
    return ticks > 0 ? words_time(ticks) : words_of("-");
}

static Words value_of(Standing standing) {
    if (standing.time == 0) {
        return standing.target > 0 ? words_format("(%s)", words_time(standing.target).text)
                                   : words_of("-");
    }
    return words_format("%s%s  %s", standing.gold ? ICON_STAR : "",
                        standing.target > 0 ? standing_gap(standing.time - standing.target).text
                                            : "",
                        words_time(standing.time).text);
}

static void describe(const App *app, Page *page) {
    Race race = runner_race(app);
    int32_t first = app_top(app)->subject;
    int32_t end = page_end(&race, first);
    page->width = 200;
    page->title = words_of("Splits");
    if (end - first < legs_listed(&race)) {
        Leg leg = standing_at(&race, first).leg;
        bool endless = race.match->setup.mode == MODE_ENDLESS;
        page_add(page, ROW_CHOICE, PAGE, endless ? "Waves" : "Island",
                 endless ? words_format("%d-%d", first + 1, end).text : words_island(leg.island));
    }
    for (int32_t i = first; i < end; i++) {
        Standing standing = standing_at(&race, i);
        page_add(page, ROW_ENTRY, i, words_format("Wave %d", standing.leg.wave).text,
                 value_of(standing).text);
    }
    int32_t selected = page->rows[int_min(app_top(app)->menu.row, page->row_count - 1)].id;
    Standing last = standing_at(&race, selected == PAGE ? end - 1 : selected);
    int32_t took = last.segment;
    int32_t best = last.best_segment;
    if (selected == PAGE) { /* the whole page, against the same stretch of the best run */
        Standing before = first > 0 ? standing_at(&race, first - 1) : (Standing){0};
        took = last.time - before.time;
        best = last.target - before.target;
    }
    page_text(page,
              "Took " ACCENT "%s" ACCENT ", best " ACCENT "%s" ACCENT "\nSum of best " ACCENT "%s",
              time_or_dash(took).text, time_or_dash(best).text,
              time_or_dash(standing_sum_of_best(&race)).text);
}

static void choose(App *app, int32_t id, int32_t step) {
    Race race = runner_race(app);
    int32_t *first = &app_top_to_change(app)->subject;
    if (id == PAGE) {
        int32_t count = legs_listed(&race);
        int32_t next = step > 0 ? page_end(&race, *first) : *first - 1;
        *first = page_start(race.match, (next + count) % count);
    }
}

const Screen SPLITS_SCREEN = {"splits", .describe = describe, .choose = choose};
