/* The table of splits: an island to a page, or in endless as many waves as an island may have. The
 * screen's subject is the first segment on the page. */
#include "app/screen.h"

enum { PAGE = -2 }; /* The other rows have their segment for an id. */

static int32_t page_start(const Match *match, int32_t index) {
    return index -
           (split_list_segment(&match->given_rules, match->setup, index).wave - 1) % WAVE_MAX;
}

/* Endless has pages only as far as the run or its rival got. */
static int32_t segments_listed(const Race *race) {
    int32_t length = split_list_length(&race->match->given_rules, race->match->setup);
    int32_t reached = int_max(segments_cleared(race->match) + 1, race->against->split_count);
    return mode_of(race->match->setup)->endless ? int_min(reached, length) : length;
}

static int32_t page_end(const Race *race, int32_t first) {
    int32_t end = first + 1;
    while (end < segments_listed(race) && page_start(race->match, end) == first) {
        end++;
    }
    return end;
}

static void open_splits(Screen *screen) {
    Race race = shown_race(screen->shared);
    int32_t reached = int_min(segments_cleared(race.match), segments_listed(&race) - 1);
    screen->subject = page_start(race.match, reached);
}

static ShortString time_or_dash(int32_t ticks) {
    return ticks > 0 ? format_time(ticks) : string_of("-");
}

static ShortString value_of(SplitComparison split) {
    if (split.time == 0) {
        return split.target > 0 ? string_format("(%s)", format_time(split.target).text)
                                : string_of("-");
    }
    return string_format("%s%s  %s", split.gold ? ICON_STAR : "",
                         split.target > 0 ? format_gap(split.time - split.target).text : "",
                         format_time(split.time).text);
}

static void describe(const Screen *screen, Page *page) {
    Race race = shown_race(screen->shared);
    int32_t first = screen->subject;
    int32_t end = page_end(&race, first);
    page->width = 200;
    page->title = string_of(race.match->state.tally.retries > 0 ? "Splits, retried" : "Splits");
    if (end - first < segments_listed(&race)) {
        Segment segment = split_compare(&race, first).segment;
        bool endless = mode_of(race.match->setup)->endless;
        page_add(page, ROW_CHOICE, PAGE, endless ? "Waves" : "Island",
                 endless ? string_format("%d-%d", first + 1, end).text
                         : level_name(segment.island));
    }
    for (int32_t i = first; i < end; i++) {
        SplitComparison split = split_compare(&race, i);
        page_add(page, ROW_ENTRY, i, segment_name(split.segment).text, value_of(split).text);
    }
    int32_t selected = page->rows[int_min(screen->menu.row, page->row_count - 1)].id;
    SplitComparison last = split_compare(&race, selected == PAGE ? end - 1 : selected);
    int32_t took = last.duration;
    int32_t best = last.best_duration;
    if (selected == PAGE) { /* The whole page is compared with that part of the best run. */
        SplitComparison before = first > 0 ? split_compare(&race, first - 1) : (SplitComparison){0};
        took = last.time - before.time;
        best = last.target - before.target;
    }
    page_text(
        page, "Took " ACCENT "%s" ACCENT ", best " ACCENT "%s" ACCENT "\nSum of best " ACCENT "%s",
        time_or_dash(took).text, time_or_dash(best).text, time_or_dash(sum_of_best(&race)).text);
}

static Route choose(Screen *screen, MenuEvent event) {
    Race race = shown_race(screen->shared);
    if (event.id == PAGE) {
        int32_t edge = event.step > 0 ? page_end(&race, screen->subject) - 1 : screen->subject;
        screen->subject = page_start(race.match, cycle(edge, event.step, segments_listed(&race)));
    }
    return STAY;
}

const ScreenKind SPLITS_SCREEN = {"splits", .open = open_splits, .describe = describe,
                                  .choose = choose};
