/* The campaign's last words, each over one of the islands that it held. */
#include "app/app_state.h"

static const struct {
    int32_t island;
    const char *title, *text;
} SCENES[] = {
    {5, "The embers cool",
     "The great horde has gone down into the clouds. What climbs now, a warden can hold."},
    {3, "The stone returns",
     "Plate by plate, all that you broke grows back from the heart. No seam remembers the blow."},
    {1, "Five hearts shine",
     "It is morning on Greenholm. Something stirs below the rim, and the warden is ready."},
    {2, "Thank you for playing",
     "The first Faultwarden is by " ACCENT "PN Scripts" ACCENT
     ". This game is an independent port of their published method."},
};

const int32_t ENDING_PAGE_COUNT = COUNT_OF(SCENES);

static void describe(const App *app, Page *page) {
    int32_t scene = app_top(app)->subject;
    page->style = PAGE_DOCKED;
    page->width = 250;
    page->no_back = true;
    page->heading = string_of(SCENES[scene].title);
    page_text(page, "%s", SCENES[scene].text);
    page_button(page, scene + 1, scene + 1 < COUNT_OF(SCENES) ? "Next" : "The end");
}

static void choose(App *app, int32_t next, int32_t step) {
    (void)step;
    if (next == COUNT_OF(SCENES)) {
        app_go_title(app);
        return;
    }
    int32_t island = SCENES[next].island;
    showcase_start(&app->showcase, &app->rules, island,
                   app->rules.islands[island - 1].campaign_seed);
    screen_start(app, SCREEN_ENDING, &app->showcase.match);
    app_top_to_change(app)->subject = next;
}

void app_go_ending(App *app) {
    choose(app, 0, 1);
}

const Screen ENDING_SCREEN = {"ending", BACKDROP_SHOWCASE, .describe = describe, .choose = choose};
