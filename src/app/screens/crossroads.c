/* Between two stops of an expedition, the player picks a destination and then an upgrade. A third
 * screen lists what the player has. The subject of each is its selected row. */
#include "app/routes.h"

#include "match/expedition.h"
#include "ui/island_map.h"
#include "ui/modifier_guide.h"

enum { MAP_HEIGHT = 84, DEAF_TICKS = TICKS_PER_SECOND / 3 };

static const Match *match_of(const Screen *screen) {
    return &screen->shared->session.match;
}

static void select_row(Screen *screen, int32_t id) {
    screen->subject = id;
}

/* Both pages say what the next stop starts with, because that decides what is worth picking. */
static void describe_state(const Match *match, const Offer *offer, Page *page) {
    const Journey *next = &offer->destinations[0].journey;
    int32_t whole = match->state.heart.health_max;
    page->width = 230;
    page->title =
        string_format("Stop %d of %d " ICON_DOT " " ICON_GEM " %d%%", next->stop + 1,
                      match->given_rules.expedition.stops, (whole - next->wounds) * 100 / whole);
}

static void describe_destinations(const Screen *screen, Page *page) {
    const Match *match = match_of(screen);
    Offer offer = expedition_offer(match);
    describe_state(match, &offer, page);
    page->art_height = MAP_HEIGHT;
    for (int32_t i = 0; i < OFFERED_DESTINATIONS; i++) {
        page_button(page, i, level_name(offer.destinations[i].island))->beside = i > 0;
    }
    const Journey *selected = &offer.destinations[screen->subject].journey;
    ModifierGuide twist = twist_guide(match, selected);
    page_text(page, "%s%s%s", twist.title.text, twist.text[0] ? ": " : "", twist.text);
}

static void draw_maps(const Screen *screen, const UiCanvas *ui, Rect box) {
    Match there = *match_of(screen);
    Offer offer = expedition_offer(&there);
    int32_t width = (box.right - box.left) / OFFERED_DESTINATIONS;
    for (int32_t i = 0; i < OFFERED_DESTINATIONS; i++) {
        Rect half = {box.left + i * width, box.top, box.left + (i + 1) * width, box.bottom};
        ui_rect(ui, half, i == screen->subject ? ui->theme->gold : ui->theme->well);
        ui_rect(ui, rect_inset(half, 1, 1), ui->theme->well);
        match_arrive(&there, offer.destinations[i]);
        Rect map = rect_inset(half, 3, 3);
        map.bottom -= FONT_LINE;
        island_map_draw(ui, map, &there);
        ui_text(ui, rect_centre_x(half), map.bottom + 3,
                twist_guide(&there, &there.state.journey).title.text,
                (TextStyle){ui->theme->gold, .align = ALIGN_CENTRE});
    }
}

/* The choice is a command like any other, so the replay and the saved match hold it. */
static Route set_out(Shared *shared, int32_t destination, int32_t upgrade) {
    session_tick(&shared->session, (Command){.choice = expedition_choice(destination, upgrade)});
    return (Route){.starts = SCREEN_PLAY};
}

static Route choose_destination(Screen *screen, MenuEvent event) {
    return expedition_offer(match_of(screen)).upgrade_count == 0
               ? set_out(screen->shared, event.id, 0)
               : (Route){.opens = SCREEN_UPGRADE, .subject = event.id * OFFERED_UPGRADES};
}

static Route pause_instead(Screen *screen) {
    return route_pause(screen->shared);
}

static Route tick_destinations(Screen *screen, const InputTick *input) {
    bool pauses = input->menu == MENU_NONE && input_has(input->pressed, ACTION_PAUSE);
    return pauses ? pause_instead(screen) : STAY;
}

static void serialize_destinations(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < OFFERED_DESTINATIONS &&
                              expedition_awaits_choice(match_of(screen)));
}

const ScreenKind DESTINATION_SCREEN = {.name = "destination",
                                       .deaf_ticks = DEAF_TICKS,
                                       .tick = tick_destinations,
                                       .describe = describe_destinations,
                                       .select = select_row,
                                       .choose = choose_destination,
                                       .back = pause_instead,
                                       .draw = draw_maps,
                                       .saved_over = SAVED_OVER_SESSION,
                                       .serialize = serialize_destinations};

/* A row's id is OFFERED_UPGRADES times the picked destination, plus the upgrade's place. */
static void describe_upgrades(const Screen *screen, Page *page) {
    const Match *match = match_of(screen);
    Offer offer = expedition_offer(match);
    int32_t first = screen->subject - screen->subject % OFFERED_UPGRADES;
    describe_state(match, &offer, page);
    page->heading = string_of("Take one");
    page->height = 104;
    for (int32_t i = 0; i < offer.upgrade_count; i++) {
        ModifierGuide guide =
            modifier_guide(&match->given_rules.expedition.upgrades[offer.upgrades[i]]);
        page_button(page, first + i, guide.title.text);
        if (first + i == screen->subject) {
            page_text(page, "%s", guide.text);
        }
    }
}

static Route choose_upgrade(Screen *screen, MenuEvent event) {
    return set_out(screen->shared, event.id / OFFERED_UPGRADES, event.id % OFFERED_UPGRADES);
}

static void serialize_upgrades(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < OFFERED_DESTINATIONS * OFFERED_UPGRADES &&
                              expedition_awaits_choice(match_of(screen)));
}

const ScreenKind UPGRADE_SCREEN = {.name = "upgrade",
                                   .describe = describe_upgrades,
                                   .select = select_row,
                                   .choose = choose_upgrade,
                                   .saved_over = SAVED_OVER_SESSION,
                                   .serialize = serialize_upgrades};

static void list_modifier(const Screen *screen, const char *kind, ModifierGuide guide, Page *page) {
    if (page->row_count == screen->subject) {
        page_text(page, "%s", guide.text);
    }
    page_add(page, ROW_ENTRY, page->row_count, guide.title.text, kind);
}

static void describe_modifiers(const Screen *screen, Page *page) {
    const Match *match = match_of(screen);
    const Journey *journey = &match->state.journey;
    page->width = 230;
    page->title = string_of("In force");
    if (journey->twist > 0) {
        list_modifier(screen, "Twist", twist_guide(match, journey), page);
    }
    for (uint32_t left = journey->upgrades; left != 0; left &= left - 1) {
        const Modifier *upgrade = &match->given_rules.expedition.upgrades[__builtin_ctz(left)];
        list_modifier(screen, "Upgrade", modifier_guide(upgrade), page);
    }
}

static Route close_modifiers(Screen *screen, MenuEvent event) {
    (void)screen;
    (void)event;
    return CLOSE;
}

const ScreenKind MODIFIERS_SCREEN = {.name = "modifiers",
                                     .describe = describe_modifiers,
                                     .select = select_row,
                                     .choose = close_modifiers,
                                     .saved_over = SAVED_OVER_SESSION};
