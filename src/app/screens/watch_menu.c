/* The menu over a replay. Its subject is the row that it opens at. */
#include "app/app_state.h"

enum { WAVE, TAKE_OVER, SPLITS, OVERLAYS, LEAVE };

void watch_menu_open(App *app, bool at_take_over) {
    screen_open(app, SCREEN_WATCH_MENU, at_take_over ? TAKE_OVER : WAVE);
    audio_play_menu(app->audio, MENU_SOUND_BACK);
}

/* The leg in hand; during a victory, the one that won it. */
static int32_t segment_shown(const App *app) {
    const Match *match = app->shown;
    int32_t cleared = segments_cleared(match);
    return match->state.phase == PHASE_VICTORY ? cleared - 1 : cleared;
}

static void describe(const App *app, Page *page) {
    const Match *match = app->shown;
    Segment leg = split_list_segment(&match->rules, match->setup, segment_shown(app));
    page->style = PAGE_DOCKED;
    page->width = 190;
    page->heading = app_setup_name(match->setup);
    page->caption = string_format(ICON_CLOCK " %s   Tick %d",
                                  format_time(match->state.tally.ticks).text, match->state.now - 1);
    MatchSetup unfinished;
    if (app_unfinished(app, &unfinished)) {
        page_text(page, "Taking over gives up the unfinished " ACCENT "%s" ACCENT ".",
                  app_setup_name(unfinished).text);
    }
    page->first_row = app_top(app)->subject;
    page_add(page, ROW_CHOICE, WAVE, level_name(leg.island),
             string_format("Wave %d", leg.wave).text);
    page_button(page, TAKE_OVER, "Take over");
    page_button(page, SPLITS, "Splits")->beside = true;
    page_button(page, OVERLAYS, "Overlays");
    page_button(page, LEAVE, app->runner.watch.from_browser ? "Leave" : "Quit")->beside = true;
}

static void go_to_segment(App *app, int32_t index) {
    const IndexedReplay *indexed = app->runner.watch.indexed;
    const Replay *replay = &indexed->replay;
    int32_t last =
        int_min(indexed->split_count, split_list_length(&replay->rules, replay->setup) - 1);
    index = int_clamp(index, 0, last);
    Segment leg = split_list_segment(&replay->rules, replay->setup, index);
    Stamp after_last = index > 0 ? indexed->segment_ends[index - 1] : 0;
    watch_seek(app, int_max(after_last, indexed->play_begins[leg.island - 1]));
}

static void choose(App *app, int32_t id, int32_t step) {
    switch (id) {
    case WAVE:
        go_to_segment(app, segment_shown(app) + step);
        break;
    case TAKE_OVER:
        watch_take_over(app);
        break;
    case SPLITS:
        splits_open(app);
        break;
    case OVERLAYS:
        screen_open(app, SCREEN_SETTINGS, GROUP_RUNNING);
        break;
    default:
        watch_leave(app);
    }
}

static void close_menu(App *app) {
    screen_close(app);
    runner_show_bar(app);
}

const Screen WATCH_MENU_SCREEN = {"watch-menu", BACKDROP_PLAIN, .describe = describe,
                                  .choose = choose, .back = close_menu};
