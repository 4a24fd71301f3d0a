/* A keypad for a seed. The island behind it follows each figure. */
#include "app/app_state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Rows are added in the order of their ids, after the ten figures. */
enum { ERASE = 10, RANDOM, DONE };

static bool read_seed(const char *text, uint32_t *seed) {
    int64_t number = 0;
    Error unused;
    bool sound = slice_number(slice_of(text), "seed", 0, UINT32_MAX, &number, &unused);
    *seed = (uint32_t)number;
    return sound;
}

static void describe(const App *app, Page *page) {
    page->style = PAGE_DOCKED;
    page->width = 200;
    bool none = app->seed_text[0] == '\0';
    page->heading = none ? string_of("Seed") : string_format("%s_", app->seed_text);
    page->caption =
        string_of(none ? "None gives the standard island" : "Each seed is another island");
    for (int32_t figure = 0; figure < 10; figure++) {
        page_button(page, figure, string_format("%d", figure).text)->beside = figure % 5 > 0;
    }
    page_button(page, ERASE, "Erase");
    page_button(page, RANDOM, "Random")->beside = true;
    page_button(page, DONE, "Done")->beside = true;
}

static void choose(App *app, int32_t id, int32_t step) {
    (void)step;
    char *text = app->seed_text;
    size_t length = strlen(text);
    uint32_t seed = 0;
    if (id == DONE) {
        app->own_seed = read_seed(text, &app->chosen.seed);
        screen_close(app);
        return;
    }
    if (id == ERASE) {
        text[length - (length > 0)] = '\0';
    } else if (id == RANDOM) {
        seed = random_hash((uint32_t)app->time.utc_seconds, (uint32_t)app->time.milliseconds);
        snprintf(text, sizeof app->seed_text, "%" PRIu32, seed % 1000000);
    } else if (length + 1 < sizeof app->seed_text &&
               read_seed(string_format("%s%d", text, id).text, &seed)) {
        snprintf(text, sizeof app->seed_text, "%" PRIu32, seed);
    } else {
        notices_say(&app->notices, "Seeds go up to 4294967295");
    }
    int32_t island = app->chosen.island;
    if (!read_seed(text, &seed)) {
        seed = app->rules.islands[island - 1].campaign_seed;
    }
    showcase_start(&app->showcase, &app->rules, island, seed);
}

/* Typing moves the selection to Done, so that Enter finishes. */
static void tick(App *app, const InputTick *input) {
    if (input->digit != 0 || input->menu == MENU_ERASE) {
        choose(app, input->digit != 0 ? input->digit - '0' : ERASE, 1);
        app_top_to_change(app)->menu = (Menu){.placed = true, .row = DONE};
        audio_play_menu(app->audio, MENU_SOUND_MOVE);
    }
}

const Screen SEED_SCREEN = {"seed", BACKDROP_SHOWCASE, .tick = tick, .describe = describe,
                            .choose = choose};
