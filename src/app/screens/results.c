/* How a match came out. */
#include "app/app_state.h"

#include "ui/art.h"
#include "ui/portrait.h"

enum { AGAIN, RETRY_ISLAND, NEXT_ISLAND, ENDING, TITLE, SPLITS };

static bool was_won(const App *app) {
    return app->session.match.state.result == RESULT_WON;
}

static bool won_campaign(const Match *match) {
    return match->state.result == RESULT_WON && match->setup.mode == MODE_CAMPAIGN;
}

/* Why it could set no best, or else the one that it was up against. */
static ShortString standing_of(const Session *session) {
    const Record *earlier = &session->earlier;
    if (!session_counts(session)) {
        return string_of(session->standard ? "Assisted run" : "Custom rules");
    }
    bool endless = session->match.setup.mode == MODE_ENDLESS;
    if ((endless ? earlier->best_score : earlier->best_ticks) == 0) {
        return string_of("");
    }
    return string_format("%s %s", session->bests.run ? "Old best" : "Your best",
                         endless ? format_number(earlier->best_score).text
                                 : format_time(earlier->best_ticks).text);
}

/* What was hurting the heart as it went dark. */
static const char *doom_of(const MatchState *state) {
    if (state->heart.starving) {
        bool overdue = wave_is_overdue(&state->wave, state->phase_since);
        return overdue ? "The wave took too long" : "Too little land was left";
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (state->enemies[i].state == ENEMY_ROOTED) {
            return "Drained by a Keeper";
        }
    }
    return "The heart was eaten";
}

/* What to aim for next time, or what went wrong. */
static ShortString verdict_of(const Match *match) {
    const MatchState *state = &match->state;
    if (state->result != RESULT_WON) {
        return string_of(state->heart.health > 0 ? "The warden fell" : doom_of(state));
    }
    if (state->medal == MEDAL_GOLD || match->setup.mode == MODE_CAMPAIGN) {
        return string_format("%d enemies dropped", state->tally.kills);
    }
    const IslandRules *island = &match->rules.islands[state->island - 1];
    return string_format(
        "%s at %s", medal_name(state->medal + 1),
        format_number(state->medal == MEDAL_SILVER ? island->gold : island->silver).text);
}

/* A campaign's, for pages that have no room to draw its medals. */
static ShortString stars_of(const Session *session) {
    int32_t stars = 0;
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        stars += session->medals[i];
    }
    int32_t islands = ISLAND_COUNT + 1 - session->match.setup.island;
    return string_format(ICON_STAR " %d of %d", stars, islands * MEDAL_GOLD);
}

static void add_facts(const Session *session, Page *page) {
    const MatchState *state = &session->match.state;
    const Tally *tally = &state->tally;
    const char *remark = session_resumed(session) ? "Resumed, " : "";
    page_fact(page, "Time",
              string_format("%s%s", session->bests.time ? ACCENT "New best " : remark,
                            format_time(tally->ticks).text)
                  .text);
    page_fact(page, "Score",
              string_format("%s%s", session->bests.score ? ACCENT "New best " : "",
                            format_number(tally->score).text)
                  .text);
    page_fact(page, "Land kept", string_format("%d%%", session->land_kept).text);
    ShortString cut =
        string_format(ICON_SKULL " %d for %d %s", tally->best.enemies, tally->best.plates,
                      tally->best.plates == 1 ? "plate" : "plates");
    page_fact(page, "Best cut", tally->best.enemies > 0 ? cut.text : "None");
    if (state->result == RESULT_WON && !session_counts(session)) {
        page_fact(page, "Medal", "Not earned");
    } else if (won_campaign(&session->match)) {
        page_fact(page, "Medals", stars_of(session).text);
    } else if (state->result == RESULT_WON) {
        page_fact(page, "Medal",
                  string_format("%s %s", medal_name(state->medal), medal_stars(state->medal)).text);
    } else {
        page_fact(page, "Reached", string_format("Wave %d", state->wave.number).text);
    }
}

static void offer_splits(const App *app, Page *page, bool beside) {
    if (app_setting(app, SETTING_SPLITS)) {
        page_button(page, SPLITS, "Splits")->beside = beside;
    }
}

static void describe_results(const App *app, Page *page) {
    const Match *match = &app->session.match;
    Mode mode = match->setup.mode;
    bool won = was_won(app);
    page->width = 230;
    page->no_back = true;
    page->art_height = ART_MEDAL_HEIGHT + 4;
    page->title = string_of(won ? "Victory" : mode == MODE_ENDLESS ? "Overrun" : "Defeat");
    add_facts(&app->session, page);
    if (won_campaign(match)) {
        ShortString standing = standing_of(&app->session);
        page->title = app->session.earlier.best_ticks > 0 && app_ui(app).width >= page->width
                          ? string_format("Victory " ICON_DOT " %s", standing.text)
                          : page->title;
        page_button(page, ENDING, "Continue");
        offer_splits(app, page, true);
        return;
    }
    /* Rules of one's own open no island, so they are not held to the order. */
    bool open = match->state.island <= app->progress->islands_won || !app->session.standard;
    bool next = won && open && mode == MODE_ISLAND && match->state.island < ISLAND_COUNT;
    if (next) {
        page_button(page, NEXT_ISLAND, "Next");
    }
    bool onward = mode == MODE_CAMPAIGN && match->state.island != match->setup.island;
    page_button(page, onward ? RETRY_ISLAND : AGAIN, won ? "Again" : "Retry")->beside = next;
    page_button(page, TITLE, "Title")->beside = true;
    offer_splits(app, page, !next || app_ui(app).width >= page->width);
}

/* One for each island of the run, with its stars on the ribbon. */
static void draw_medals(const Session *session, const UiCanvas *ui, Rect box) {
    int32_t first = session->match.setup.island;
    int32_t pitch = (box.right - box.left) / ISLAND_COUNT;
    int32_t x = rect_centre_x(box) - (ISLAND_COUNT - first) * pitch / 2;
    for (int32_t island = first; island <= ISLAND_COUNT; island++, x += pitch) {
        int32_t medal = int_max(session->medals[island - 1], MEDAL_BRONZE);
        art_medal(ui, x, box.top, medal);
        ui_text(ui, x, box.top + 2, medal_stars(medal),
                (TextStyle){ui->theme->text, .align = ALIGN_CENTRE, .outlined = true});
    }
}

static void draw_results(const App *app, const UiCanvas *ui, Rect box) {
    const Theme *theme = ui->theme;
    const Match *match = &app->session.match;
    const MatchState *state = &match->state;
    int32_t left = int_max(rect_centre_x(box) - 76, box.left + 4);
    ui_rect(ui, box, theme->well);
    bool earned = was_won(app) && session_counts(&app->session);
    if (earned && won_campaign(match)) {
        draw_medals(&app->session, ui, box);
        return;
    }
    if (earned) {
        art_medal(ui, left + 18, box.top, state->medal);
    } else {
        bool heart = state->heart.health <= 0;
        portrait_draw(ui, (Portrait){heart ? "heart" : "player", left + 18, box.bottom - 6,
                                     heart ? 12 : 16, ANGLE_EIGHTH, .dark = heart});
    }
    left += 44;
    ui_text(ui, left, box.top + 9, level_name(state->island),
            (TextStyle){theme->text, theme->text_lower, .face = FACE_BOLD});
    ui_text(ui, left, box.top + 22, verdict_of(match).text, (TextStyle){.colour = theme->quiet});
    ui_text(ui, left, box.top + 33, standing_of(&app->session).text,
            (TextStyle){.colour = theme->quiet});
}

static void choose(App *app, int32_t id, int32_t step) {
    (void)step;
    const Match *match = &app->session.match;
    MatchSetup setup = match->setup;
    if (id == AGAIN) {
        app_go_restart(app);
    } else if (id == RETRY_ISLAND || id == NEXT_ISLAND) {
        const IslandRules *islands = app->rules.islands;
        bool usual_seed = setup.seed == islands[setup.island - 1].campaign_seed;
        setup.island = match->state.island + (id == NEXT_ISLAND);
        setup.seed = usual_seed ? islands[setup.island - 1].campaign_seed : setup.seed;
        setup.skipped_waves = 0;
        app_go_play(app, setup);
    } else if (id == SPLITS) {
        splits_open(app);
    } else if (id == ENDING) {
        app_go_ending(app);
    } else {
        app_go_title(app);
    }
}

static void tick_results(App *app, const InputTick *input) {
    if (input_has(input->pressed, ACTION_RESTART)) {
        app_go_restart(app);
    }
}

const Screen RESULTS_SCREEN = {"results",
                               .deaf_ticks = TICKS_PER_SECOND / 3,
                               .tick = tick_results,
                               .describe = describe_results,
                               .choose = choose,
                               .draw = draw_results};
