/* The menu over a replay. With a subject of 1, it opens at Take over. */
#include "app/routes.h"

enum { WAVE, TAKE_OVER, SPLITS, OVERLAYS, LEAVE };

/* Returns the segment being played, or during a victory the one that won it. */
static int32_t segment_shown(const Shared *shared) {
    const Match *match = shared->shown;
    int32_t cleared = segments_cleared(match);
    return match->state.phase == PHASE_VICTORY ? cleared - 1 : cleared;
}

static void describe(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const Match *match = shared->shown;
    Segment segment = split_list_segment(&match->given_rules, match->setup, segment_shown(shared));
    page->style = PAGE_DOCKED;
    page->width = 190;
    page->heading = setup_label(match->setup);
    page->caption = string_format(ICON_CLOCK " %s   Tick %d",
                                  format_time(match->state.tally.ticks).text, match->state.now - 1);
    MatchSetup unfinished;
    if (session_unfinished(&shared->session, &unfinished)) {
        page_text(page, "Taking over gives up the unfinished " ACCENT "%s" ACCENT ".",
                  setup_label(unfinished).text);
    }
    page->first_row = screen->subject ? TAKE_OVER : WAVE;
    page_add(page, ROW_CHOICE, WAVE,
             level_name(segment.is_stop ? match->state.island : segment.island),
             segment_name(segment).text);
    page_button(page, TAKE_OVER, "Take over");
    page_button(page, SPLITS, "Splits")->beside = true;
    page_button(page, OVERLAYS, "Overlays");
    page_button(page, LEAVE, shared->viewer.from_list ? "Leave" : "Quit")->beside = true;
}

static void go_to_segment(Shared *shared, int32_t index) {
    const IndexedReplay *indexed = shared->viewer.indexed;
    const Replay *replay = &indexed->replay;
    int32_t last =
        int_min(indexed->split_count, split_list_length(&replay->rules, replay->setup) - 1);
    index = int_clamp(index, 0, last);
    Segment segment = split_list_segment(&replay->rules, replay->setup, index);
    Stamp after_last = index > 0 ? indexed->segment_ends[index - 1] : 0;
    viewer_seek(&shared->viewer,
                int_max(after_last, indexed->play_begins[place_of_segment(segment)]));
}

static Route choose(Screen *screen, MenuEvent event) {
    switch (event.id) {
    case WAVE:
        go_to_segment(screen->shared, segment_shown(screen->shared) + event.step);
        return STAY;
    case TAKE_OVER:
        return route_take_over(screen->shared);
    case SPLITS:
        return (Route){.opens = SCREEN_SPLITS};
    case OVERLAYS:
        return (Route){.opens = SCREEN_SETTINGS, .subject = GROUP_RUNNING};
    default:
        return route_leave_replay(screen->shared);
    }
}

static Route back(Screen *screen) {
    screen->shared->viewer.speed.bar_ticks = CONTROL_BAR_TICKS;
    return CLOSE;
}

const ScreenKind WATCH_MENU_SCREEN = {"watch-menu", BACKDROP_PLAIN, .describe = describe,
                                      .choose = choose, .back = back};
