/* The campaign's last words, each over one of its islands. The subject is the scene. */
#include "app/routes.h"

static const struct {
    int32_t island;
    const char *title, *text;
    const char *boss_text; /* This takes the place of `text` after a colossus. It may be NULL. */
} SCENES[] = {
    {5, "The embers cool",
     "The great horde has gone down into the clouds. What climbs now, a warden can hold.",
     "The colossus has lost its footing, and gone down into the clouds. What climbs now, a warden "
     "can hold."},
    {3, "The stone returns",
     "Plate by plate, all that you broke grows back from the heart. No seam remembers the blow.",
     NULL},
    {1, "Five hearts shine",
     "It is morning on Greenholm. Something stirs below the rim, and the warden is ready.", NULL},
    {2, "Thank you for playing",
     "The first Faultwarden is by " ACCENT "PN Scripts" ACCENT
     ". This game is an independent port of their published method.",
     NULL},
};

static bool ends_with_boss(const Rules *rules) {
    return rules_first_wave_with(&rules->islands[rules_island_count(rules) - 1], ENEMY_LEG) > 0;
}

static void describe(const Screen *screen, Page *page) {
    int32_t scene = screen->subject;
    page->style = PAGE_DOCKED;
    page->width = 250;
    page->no_back = true;
    page->heading = string_of(SCENES[scene].title);
    bool boss = SCENES[scene].boss_text && ends_with_boss(&screen->shared->rules);
    page_text(page, "%s", boss ? SCENES[scene].boss_text : SCENES[scene].text);
    page_button(page, scene + 1, scene + 1 < COUNT_OF(SCENES) ? "Next" : "The end");
}

static void open_scene(Screen *screen) {
    showcase_start_usual(&screen->shared->showcase, SCENES[screen->subject].island);
    shared_show(screen->shared, &screen->shared->showcase.match);
}

static Route choose(Screen *screen, MenuEvent event) {
    return event.id < COUNT_OF(SCENES) ? (Route){.starts = SCREEN_ENDING, .subject = event.id}
                                       : route_title(screen->shared);
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < COUNT_OF(SCENES));
}

const ScreenKind ENDING_SCREEN = {.name = "ending",
                                  .backdrop = BACKDROP_SHOWCASE,
                                  .open = open_scene,
                                  .describe = describe,
                                  .choose = choose,
                                  .saved_over = SAVED_OVER_SHOWCASE,
                                  .serialize = serialize};
