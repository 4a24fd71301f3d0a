/* How a match came out. */
#include "app/routes.h"

#include "match/score.h"
#include "ui/art.h"
#include "ui/portrait.h"

enum { AGAIN, RETRY_ISLAND, NEXT_ISLAND, ENDING, TITLE, SPLITS, NEW_EXPEDITION };

static bool was_won(const Shared *shared) {
    return shared->session.match.state.result == RESULT_WON;
}

static bool won_campaign(const Match *match) {
    return match->state.result == RESULT_WON && mode_of(match->setup)->in_order;
}

/* Says why the match could set no best, or else names the best that it was up against. */
static ShortString best_line(const Session *session) {
    const Record *earlier = &session->earlier;
    if (!session_counts(session)) {
        return string_of(session->standard ? "Assisted run" : "Custom rules");
    }
    if (session_pause_buffered(session)) {
        return string_of("No best: many pauses");
    }
    bool by_score = mode_of(session->match.setup)->ranked_by == RANK_BY_SCORE;
    if ((by_score ? earlier->best_score : earlier->best_ticks) == 0) {
        return string_of("");
    }
    return string_format("%s %s", session->bests.run ? "Old best" : "Your best",
                         by_score ? format_number(earlier->best_score).text
                                  : format_time(earlier->best_ticks).text);
}

/* Says what was hurting the heart when it died. */
static const char *cause_of_defeat(const MatchState *state) {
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

/* Says what to aim for next time, or what went wrong. */
static ShortString verdict_of(const Match *match) {
    const MatchState *state = &match->state;
    if (state->result != RESULT_WON) {
        return string_of(state->heart.health > 0 ? "The warden fell" : cause_of_defeat(state));
    }
    int32_t next = score_for_next_medal(&match->rules.islands[state->island - 1], state->medal);
    if (next == NO_NEXT_MEDAL || mode_of(match->setup)->goes_on) {
        return string_format("%d enemies dropped", state->tally.kills);
    }
    return string_format("%s at %s", medal_name(state->medal + 1), format_number(next).text);
}

/* Counts a campaign's stars, for pages that have no room to draw its medals. */
static ShortString stars_of(const Session *session) {
    int32_t stars = 0;
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        stars += int_min(session->medals[i], MEDAL_GOLD);
    }
    int32_t islands = ISLAND_COUNT + 1 - session->match.setup.island;
    return string_format(ICON_STAR " %d of %d", stars, islands * MEDAL_GOLD);
}

static void add_expedition_fact(const Session *session, Page *page) {
    const Match *match = &session->match;
    int32_t next = mode_of(match->setup)->difficulty + 1;
    if (match->state.result == RESULT_WON && session_counts(session) && next <= DIFFICULTY_MAX) {
        page_fact(page, "Now open", string_format(ACCENT "Level %d", next).text);
    } else {
        page_fact(page, "Reached",
                  string_format("Stop %d of %d", match->state.journey.stop + 1,
                                match->given_rules.expedition.stops)
                      .text);
    }
}

static void add_facts(const Session *session, Page *page) {
    const MatchState *state = &session->match.state;
    const Tally *tally = &state->tally;
    const char *remark = session_resumed(session) ? "Resumed, " : "";
    if (session_counts(session) && session_pause_buffered(session)) {
        remark = "Many pauses, ";
    }
    page_fact(page, tally->retries > 0 ? "Retried time" : "Time",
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
    if (mode_of(session->match.setup)->difficulty > 0) {
        add_expedition_fact(session, page);
    } else if (state->result == RESULT_WON && !session_counts(session)) {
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

static void offer_splits(const Shared *shared, Page *page, bool beside) {
    if (setting_of(shared, SETTING_SPLITS)) {
        page_button(page, SPLITS, "Splits")->beside = beside;
    }
}

static void describe_results(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    const Match *match = &shared->session.match;
    const ModeInfo *mode = mode_of(match->setup);
    bool won = was_won(shared);
    page->width = 230;
    page->no_back = true;
    page->art_height = ART_MEDAL_HEIGHT + 4;
    page->title = string_of(won ? "Victory" : mode->endless ? "Overrun" : "Defeat");
    add_facts(&shared->session, page);
    if (won_campaign(match)) {
        ShortString best = best_line(&shared->session);
        page->title =
            shared->session.earlier.best_ticks > 0 && shared_ui(shared).width >= page->width
                ? string_format("Victory " ICON_DOT " %s", best.text)
                : page->title;
        page_button(page, ENDING, "Continue");
        offer_splits(shared, page, true);
        return;
    }
    if (mode->difficulty > 0) {
        page_button(page, NEW_EXPEDITION, "New run");
        page_button(page, AGAIN, "Same seed")->beside = true;
        page_button(page, TITLE, "Title");
        offer_splits(shared, page, true);
        return;
    }
    /* Custom rules open no island, so with them the next island is never locked. */
    bool open = match->state.island <= shared->progress->islands_won || !shared->session.standard;
    bool next = won && open && mode->seeds == SEED_CHOSEN && match->state.island < ISLAND_COUNT;
    if (next) {
        page_button(page, NEXT_ISLAND, "Next");
    }
    bool onward = mode->in_order && match->state.island != match->setup.island;
    page_button(page, onward ? RETRY_ISLAND : AGAIN, won ? "Again" : "Retry")->beside = next;
    page_button(page, TITLE, "Title")->beside = true;
    offer_splits(shared, page, !next || shared_ui(shared).width >= page->width);
}

/* Draws a medal for each island of the run, with its stars on the ribbon. */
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

static void draw_results(const Screen *screen, const UiCanvas *ui, Rect box) {
    const Shared *shared = screen->shared;
    const Theme *theme = ui->theme;
    const Match *match = &shared->session.match;
    const MatchState *state = &match->state;
    int32_t left = int_max(rect_centre_x(box) - 76, box.left + 4);
    ui_rect(ui, box, theme->well);
    bool earned = was_won(shared) && session_counts(&shared->session);
    if (earned && won_campaign(match)) {
        draw_medals(&shared->session, ui, box);
        return;
    }
    if (earned) {
        art_medal(ui, left + 18, box.top,
                  mode_of(match->setup)->difficulty > 0 ? MEDAL_GOLD : state->medal);
    } else {
        bool heart = state->heart.health <= 0;
        portrait_draw(ui, (Portrait){heart ? "heart" : "player", left + 18, box.bottom - 6,
                                     heart ? 12 : 16, ANGLE_EIGHTH, .dark = heart});
    }
    left += 44;
    ui_text(ui, left, box.top + 9, level_name(state->island),
            (TextStyle){theme->text, theme->text_lower, .face = FACE_BOLD});
    ui_text(ui, left, box.top + 22, verdict_of(match).text, (TextStyle){.colour = theme->quiet});
    ui_text(ui, left, box.top + 33, best_line(&shared->session).text,
            (TextStyle){.colour = theme->quiet});
}

static Route play_island(Shared *shared, int32_t island) {
    const IslandRules *islands = shared->session.match.rules.islands;
    MatchSetup last = shared->session.match.setup;
    bool usual_seed = last.seed == islands[last.island - 1].campaign_seed;
    uint32_t seed = usual_seed ? islands[island - 1].campaign_seed : last.seed;
    return route_play_next(shared, (MatchSetup){last.mode, island, seed, 0});
}

static Route choose(Screen *screen, MenuEvent event) {
    Shared *shared = screen->shared;
    switch (event.id) {
    case AGAIN:
        return route_restart(shared);
    case RETRY_ISLAND:
    case NEXT_ISLAND:
        return play_island(shared, shared->shown->state.island + (event.id == NEXT_ISLAND));
    case NEW_EXPEDITION:
        return route_play_next(shared, (MatchSetup){shared->session.match.setup.mode, 1,
                                                    shared_fresh_seed(shared), 0});
    case SPLITS:
        return (Route){.opens = SCREEN_SPLITS};
    default:
        return event.id == ENDING ? (Route){.starts = SCREEN_ENDING} : route_title(shared);
    }
}

const ScreenKind RESULTS_SCREEN = {.name = "results",
                                   .deaf_ticks = TICKS_PER_SECOND / 3,
                                   .tick = route_restart_if_asked,
                                   .describe = describe_results,
                                   .choose = choose,
                                   .draw = draw_results,
                                   .saved_over = SAVED_OVER_SESSION};
