/* The list of the twist and the upgrades that are in force, which the pause menu opens. */
#include "app/screen.h"

#include "ui/modifier_guide.h"

static void list(Page *page, const char *kind, ModifierGuide guide) {
    page_note(page, page_add(page, ROW_ENTRY, page->row_count, guide.title.text, kind), guide.text);
}

static void describe(const Screen *screen, Page *page) {
    const Match *match = &screen->shared->session.match;
    const Journey *journey = &match->state.journey;
    page->width = 230;
    page->title = string_of("In force");
    if (journey->twist > 0) {
        list(page, "Twist", twist_guide(match, journey));
    }
    for (uint32_t left = journey->upgrades; left != 0; left &= left - 1) {
        list(page, "Upgrade",
             modifier_guide(&match->given_rules.expedition.upgrades[__builtin_ctz(left)]));
    }
}

static Route choose(Screen *screen, MenuEvent event) {
    (void)screen;
    (void)event;
    return CLOSE;
}

/* A page needs a row. */
static void serialize(Screen *screen, Serializer *io) {
    const Journey *journey = &screen->shared->session.match.state.journey;
    serialize_require(io, journey->twist > 0 || journey->upgrades != 0);
}

const ScreenKind MODIFIERS_SCREEN = {.name = "modifiers",
                                     .describe = describe,
                                     .choose = choose,
                                     .saved_over = SAVED_OVER_SESSION,
                                     .serialize = serialize};
