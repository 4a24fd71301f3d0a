/* Watches every letter on its way to the stage (the linker wraps the calls), and finds any that
 * leaves the frame, crosses the edge of its panel, is cut short or lands on another. */
#include "support/tour.h"

#include "match/ruleset.h"
#include "support/test.h"
#include "ui/hud.h"
#include "ui/hud_advice.h"

#include <string.h>

enum { SHAPE_MAX = 4096, PANEL_WIDTH_MIN = 17 /* narrower boxes are gauges, drawn under icons */ };

static struct {
    const UiCanvas *ui; /* NULL while nothing is watched */
    Rect frame;
    bool overlay;
    Rect letters[SHAPE_MAX], panels[SHAPE_MAX];
    int letter_count, panel_count;
    int item_start;         /* the first letter of the current item */
    const Readout *readout; /* It draws out of sight, on a stage of its own. */
    const char *fault;
    Rect where;
} seen;

static void find_fault(const char *fault, Rect where) {
    seen.fault = fault;
    seen.where = where;
}

static int32_t forced_message; /* Unless this is 0, the HUD shows it. */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__typeof__(stage_item) __real_stage_item, __wrap_stage_item;
__typeof__(stage_rect) __real_stage_rect, __wrap_stage_rect;
__typeof__(stage_bitmap) __real_stage_bitmap, __wrap_stage_bitmap;

__typeof__(advice_message) __real_advice_message, __wrap_advice_message;

int32_t __wrap_advice_message(const Match *match) {
    return forced_message != 0 ? forced_message : __real_advice_message(match);
}

bool __wrap_stage_item(Stage *stage, int32_t id, Layer layer, const void *look, size_t size) {
    bool hidden =
        seen.readout && seen.readout->picture && stage == picture_stage(seen.readout->picture);
    seen.overlay = seen.ui && !hidden && id >= SCENE_ITEM_COUNT;
    seen.item_start = seen.letter_count;
    seen.panel_count = 0;
    return __real_stage_item(stage, id, layer, look, size);
}

/* A label or a notice may lie over an earlier item's text, which is then out of sight. */
void __wrap_stage_rect(Stage *stage, Rect rect, Colour colour) {
    __real_stage_rect(stage, rect, colour);
    if (!seen.overlay) {
        return;
    }
    for (int i = 0; i < seen.letter_count; i++) {
        if (rect_touches(rect, seen.letters[i]) && i >= seen.item_start) {
            find_fault("text is painted over", seen.letters[i]);
        } else if (rect_touches(rect, seen.letters[i])) {
            seen.letters[i] = RECT_NONE;
        }
    }
    if (rect.right - rect.left >= PANEL_WIDTH_MIN * seen.ui->scale) {
        seen.panels[seen.panel_count++] = rect;
    }
}

void __wrap_stage_bitmap(Stage *stage, int32_t left, int32_t top, const uint16_t *rows,
                         int32_t height, int32_t scale, Colour colour) {
    __real_stage_bitmap(stage, left, top, rows, height, scale, colour);
    unsigned columns = 0;
    for (int y = 0; y < height; y++) {
        columns |= rows[y];
    }
    if (!seen.overlay || colour == COLOUR_EDGE || columns == 0) {
        return;
    }
    Rect box = {left + __builtin_ctz(columns) * scale, top,
                left + (32 - __builtin_clz(columns)) * scale, top + height * scale};
    if (!rect_holds(seen.frame, box)) {
        find_fault("text leaves the frame", box);
    }
    for (Typeface face = 0; face < FACE_COUNT; face++) {
        if (rows == font_glyph(seen.ui->font, face, ICON_ELLIPSIS[0])->ink) {
            find_fault("text is cut short", box);
        }
    }
    for (int i = 0; i < seen.panel_count; i++) {
        if (rect_touches(seen.panels[i], box) && !rect_holds(seen.panels[i], box)) {
            find_fault("text crosses the edge of its box", box);
        }
    }
    for (int i = 0; i < seen.letter_count; i++) {
        if (rect_touches(seen.letters[i], box)) {
            find_fault("text overlaps text", box);
        }
    }
    assert_true(seen.letter_count < SHAPE_MAX);
    seen.letters[seen.letter_count++] = box;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void watch(const UiCanvas *ui, const Frame *frame) {
    seen.ui = ui;
    seen.frame = frame_rect(frame);
    seen.letter_count = 0;
    seen.fault = NULL;
}

/* Draws from nothing at each size, with and without large text, and counts the faults. */
static void check_sizes(Driver *driver, const char *name, void *user) {
    int *faults = user;
    for (int size = 0; size < TOUR_SIZE_COUNT; size++) {
        for (int large = 1; large >= 0; large--) {
            app_shared(driver->app)->settings->values[SETTING_LARGE_TEXT] = large;
            driver_resize(driver, TOUR_SIZES[size][0], TOUR_SIZES[size][1]);
            UiCanvas ui = shared_ui(app_shared(driver->app));
            seen.readout = &app_shared(driver->app)->readout;
            watch(&ui, &driver->frame);
            app_draw(driver->app, &driver->frame);
            seen.ui = NULL;
            seen.readout = NULL;
            assert_true(seen.letter_count > 0);
            if (seen.fault) {
                print_error("%s at %dx%d%s: %s at %d,%d\n", name, driver->frame.width,
                            driver->frame.height, large ? ", large" : "", seen.fault,
                            seen.where.left, seen.where.top);
                ++*faults;
            }
        }
    }
    driver_resize(driver, 320, 240);
}

TEST(every_screen_fits_at_every_size) {
    int faults = 0;
    tour_run(DEVICE_MOUSE, check_sizes, &faults); /* its buttons have the longest names */
    assert_int_equal(faults, 0);
}

static Match *open_match(Driver *driver, MatchSetup setup) {
    driver_open(driver, (AppOptions){APP_START_PLAY, .setup = setup});
    Match *match = &app_shared(driver->app)->session.match;
    while (match->state.wave.number == 0) {
        driver_tick(driver, 1);
    }
    return match;
}

TEST(the_hud_fits_with_every_message_and_large_numbers) {
    Driver driver = {0};
    Match *match = open_match(&driver, (MatchSetup){MODE_ISLAND, 3, 1, 0});
    MatchState *state = &match->state;
    state->tally =
        (Tally){.score = 9999999, .ticks = 10 * 3600 * TICKS_PER_SECOND - 1, .retries = 1};
    state->streak = STREAK_MAX;
    state->wave = (Wave){.number = 120, .enemies_left = 148, .since = state->now, .overdue_at = 1};
    state->heart.starving = true;
    state->last_catch = (Catch){24, 20, 576000, {-(20 << 16), -(20 << 16)}, state->now};
    int faults = 0;
    for (Ruleset ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
        ruleset_load(&match->rules, ruleset);
        for (forced_message = ruleset == RULESET_NEWEST ? 1 : ADVICE_ON_ENEMY;
             forced_message < ADVICE_ON_ENEMY + ENEMY_KIND_COUNT * ADVICE_COUNT; forced_message++) {
            state->last_catch.centre.z *= -1; /* The message is at the top and bottom by turns. */
            check_sizes(&driver, string_format("message %d", forced_message).text, &faults);
        }
    }
    forced_message = 0;
    driver_close(&driver);
    assert_int_equal(faults, 0);
}

TEST(the_colossus_and_the_retry_fit) {
    Driver driver = {0};
    Match *match = open_match(&driver, (MatchSetup){MODE_CAMPAIGN, 5, 1, 0});
    MatchState *state = &match->state;
    int faults = 0;
    state->enemy_slots = 1;
    state->enemies[0] = (Enemy){.kind = ENEMY_LEG, .state = ENEMY_ROOTED};
    check_sizes(&driver, "entrance", &faults);
    state->enemies[0].state = ENEMY_FREE;
    state->enemies[0].until = state->now + 100;
    check_sizes(&driver, "stuck", &faults);
    state->heart.health = 0;
    driver_tick(&driver, 60);
    check_sizes(&driver, "defeat", &faults);
    driver_tick(&driver, 70);
    assert_int_equal(hud_prompt(match), PROMPT_RETRY);
    check_sizes(&driver, "retry", &faults);
    app_settings(driver.app)->values[SETTING_SPLITS] = 1;
    state->tally = (Tally){.ticks = 59 * 60 * TICKS_PER_SECOND, .retries = 1};
    check_sizes(&driver, "retried splits", &faults);
    state->result = RESULT_WON;
    app_follow(driver.app, route_results(app_shared(driver.app)));
    check_sizes(&driver, "retried results", &faults);
    driver_close(&driver);
    assert_int_equal(faults, 0);
}

TEST(the_help_and_the_mottoes_of_every_rule_set_fit) {
    int faults = 0;
    for (Ruleset ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
        Driver driver = {0};
        Match *match = open_match(&driver, (MatchSetup){MODE_ISLAND, 1, 1, 0});
        ruleset_load(&match->rules, ruleset);
        for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
            match_start(match, &match->rules, (MatchSetup){MODE_ISLAND, island, 1, 0});
            match->state.now = 30;
            check_sizes(&driver, string_format("motto %d", island).text, &faults);
        }
        driver_pause(&driver);
        driver_choose(&driver, "How to play");
        do {
            check_sizes(&driver, driver_page(&driver).title.text, &faults);
            driver_choose(&driver, "Page");
        } while (app_top(driver.app)->subject != 0);
        driver_close(&driver);
    }
    assert_int_equal(faults, 0);
}

TEST(the_hud_fits_all_through_a_busy_match) {
    Driver driver = {.piloted = true, .skill = SKILL_CAREFUL};
    driver_open(&driver, (AppOptions){APP_START_PLAY, .setup = {MODE_ISLAND, 5, 9, 0}});
    int faults = 0;
    for (int tick = 0; tick < 8000 && app_playing(driver.app); tick += 331) {
        driver_tick(&driver, 331);
        check_sizes(&driver, string_format("tick %d", tick).text, &faults);
    }
    driver_close(&driver);
    assert_int_equal(faults, 0);
}

TEST(each_kind_of_fault_is_noticed) {
    Font font;
    font_load(&font);
    Frame frame;
    assert_true(frame_create(&frame, 320, 240, DEPTH_16));
    UiCanvas ui = ui_canvas(&font, 320, 240, false, false);
    ui.stage = stage_create(320, 240, DEPTH_16);
    const struct {
        int x, y, room;
        const char *fault;
    } cases[] = {{300, 200, 0, "leaves"},
                 {90, 30, 0, "crosses"},
                 {24, 22, 0, "overlaps"},
                 {20, 40, 20, "cut short"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage_begin(ui.stage, &frame, (StageOptions){.redraw = true});
        watch(&ui, &frame);
        stage_item(ui.stage, HUD_ITEM_END, LAYER_OVERLAY, NULL, 0);
        ui_panel(&ui, (Rect){10, 10, 101, 100});
        ui_text(&ui, 20, 20, "Sound", (TextStyle){.colour = ui.theme->text});
        assert_null(seen.fault);
        ui_text(&ui, cases[i].x, cases[i].y, "WARDEN",
                (TextStyle){ui.theme->text, .room = cases[i].room});
        stage_end(ui.stage);
        assert_non_null(seen.fault);
        assert_contains(seen.fault, cases[i].fault);
    }
    seen.ui = NULL;
    stage_destroy(ui.stage);
    frame_destroy(&frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_fault_is_noticed),
        cmocka_unit_test(the_hud_fits_all_through_a_busy_match),
        cmocka_unit_test(every_screen_fits_at_every_size),
        cmocka_unit_test(the_hud_fits_with_every_message_and_large_numbers),
        cmocka_unit_test(the_colossus_and_the_retry_fit),
        cmocka_unit_test(the_help_and_the_mottoes_of_every_rule_set_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
