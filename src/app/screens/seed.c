/* A keypad for a seed. The island behind it follows each digit. The state is the text typed. */
#include "app/screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Rows are added in the order of their ids, after the ten digits. */
enum { ERASE = 10, RANDOM, DONE };
enum { TEXT_SIZE = sizeof "4294967295" };

static bool read_seed(const char *text, uint32_t *seed) {
    int64_t number = 0;
    Error unused;
    bool valid = slice_number(slice_of(text), "seed", 0, UINT32_MAX, &number, &unused);
    *seed = (uint32_t)number;
    return valid;
}

static void describe(const Screen *screen, Page *page) {
    page->style = PAGE_DOCKED;
    page->width = 200;
    bool none = screen->state[0] == '\0';
    page->heading = none ? string_of("Seed") : string_format("%s_", screen->state);
    const char *without = mode_of(screen->shared->chosen)->difficulty > 0
                              ? "None gives a new one each time"
                              : "None gives the standard island";
    page->caption = string_of(none ? without : "Each seed is another island");
    for (int32_t digit = 0; digit < 10; digit++) {
        page_button(page, digit, string_format("%d", digit).text)->beside = digit % 5 > 0;
    }
    page_button(page, ERASE, "Erase");
    page_button(page, RANDOM, "Random")->beside = true;
    page_button(page, DONE, "Done")->beside = true;
}

static void press(Screen *screen, int32_t id) {
    Shared *shared = screen->shared;
    char *text = screen->state;
    size_t length = strlen(text);
    uint32_t seed = 0;
    if (id == ERASE) {
        text[length - (length > 0)] = '\0';
    } else if (id == RANDOM) {
        snprintf(text, TEXT_SIZE, "%" PRIu32, shared_fresh_seed(shared));
    } else if (length + 1 < TEXT_SIZE && read_seed(string_format("%s%d", text, id).text, &seed)) {
        snprintf(text, TEXT_SIZE, "%" PRIu32, seed);
    } else {
        notices_say(&shared->notices, "Seeds go up to 4294967295");
    }
    int32_t island = shared->chosen.island;
    if (!read_seed(text, &seed)) {
        seed = shared->rules.islands[island - 1].campaign_seed;
    }
    showcase_start(&shared->showcase, island, seed);
}

static Route choose(Screen *screen, MenuEvent event) {
    if (event.id != DONE) {
        press(screen, event.id);
        return STAY;
    }
    screen->shared->own_seed = read_seed(screen->state, &screen->shared->chosen.seed);
    return CLOSE;
}

/* Typing moves the selection to Done, so that Enter finishes. */
static Route tick(Screen *screen, const InputTick *input) {
    if (input->digit != 0 || input->menu == MENU_ERASE) {
        press(screen, input->digit != 0 ? input->digit - '0' : ERASE);
        screen->menu = (Menu){.placed = true, .row = DONE};
        audio_play_menu(screen->shared->audio, MENU_SOUND_MOVE);
    }
    return STAY;
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_text(io, screen->state, TEXT_SIZE);
}

const ScreenKind SEED_SCREEN = {.name = "seed",
                                .backdrop = BACKDROP_SHOWCASE,
                                .tick = tick,
                                .describe = describe,
                                .choose = choose,
                                .saved_over = SAVED_OVER_SHOWCASE,
                                .shows_chosen = true,
                                .serialize = serialize};
