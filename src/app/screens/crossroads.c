/* Between two stops of an expedition, the player picks a destination and then an upgrade. The
 * subject of both screens is the destination. */
#include "app/routes.h"

#include "match/expedition.h"
#include "ui/island_map.h"
#include "ui/modifier_guide.h"

enum { MAP_HEIGHT = 78, DEAF_TICKS = TICKS_PER_SECOND / 3 };

static const Match *match_of(const Screen *screen) {
    return &screen->shared->session.match;
}

static void select_destination(Screen *screen, int32_t id) {
    screen->subject = id;
}

/* Both pages say what the next stop starts with, because that decides what is worth picking. */
static void describe_state(const Match *match, const Offer *offer, const char *title, Page *page) {
    const Journey *next = &offer->destinations[0].journey;
    int32_t whole = match->state.heart.health_max;
    page->width = 230;
    page->title = string_format("%s " ICON_DOT " " ICON_GEM " %d%%", title,
                                (whole - next->wounds) * 100 / whole);
}

static void describe_destinations(const Screen *screen, Page *page) {
    const Match *match = match_of(screen);
    Offer offer = expedition_offer(match);
    describe_state(match, &offer,
                   string_format("Stop %d of %d", match->state.journey.stop + 2,
                                 match->given_rules.expedition.stops)
                       .text,
                   page);
    page->art_height = MAP_HEIGHT;
    for (int32_t i = 0; i < OFFERED_DESTINATIONS; i++) {
        Row *row = page_button(page, i, level_name(offer.destinations[i].island));
        row->beside = i > 0;
        page_note(page, row, twist_guide(match, &offer.destinations[i].journey).text);
    }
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
               : (Route){.opens = SCREEN_UPGRADE, .subject = event.id};
}

static Route pause_instead(Screen *screen) {
    return route_pause(screen->shared);
}

static Route tick_destinations(Screen *screen, const InputTick *input) {
    bool pauses = input->menu == MENU_NONE && input_has(input->pressed, ACTION_PAUSE);
    return pauses ? pause_instead(screen) : STAY;
}

static void serialize(Screen *screen, Serializer *io) {
    serialize_require(io, screen->subject < OFFERED_DESTINATIONS &&
                              expedition_awaits_choice(match_of(screen)));
}

const ScreenKind DESTINATION_SCREEN = {.name = "destination",
                                       .deaf_ticks = DEAF_TICKS,
                                       .tick = tick_destinations,
                                       .describe = describe_destinations,
                                       .select = select_destination,
                                       .choose = choose_destination,
                                       .back = pause_instead,
                                       .draw = draw_maps,
                                       .saved_over = SAVED_OVER_SESSION,
                                       .serialize = serialize};

static void describe_upgrades(const Screen *screen, Page *page) {
    const Match *match = match_of(screen);
    Offer offer = expedition_offer(match);
    describe_state(match, &offer, "Take one", page);
    for (int32_t i = 0; i < offer.upgrade_count; i++) {
        ModifierGuide guide =
            modifier_guide(&match->given_rules.expedition.upgrades[offer.upgrades[i]]);
        page_note(page, page_button(page, i, guide.title.text), guide.text);
    }
}

static Route choose_upgrade(Screen *screen, MenuEvent event) {
    return set_out(screen->shared, screen->subject, event.id);
}

const ScreenKind UPGRADE_SCREEN = {.name = "upgrade",
                                   .describe = describe_upgrades,
                                   .choose = choose_upgrade,
                                   .saved_over = SAVED_OVER_SESSION,
                                   .serialize = serialize};
