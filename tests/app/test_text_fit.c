/* Watches every letter on its way to the stage (the linker wraps the calls), and finds any that
 * leaves the frame, crosses the edge of its panel, is cut short or lands on another. */
#include "support/tour.h"

#include "support/test.h"
#include "ui/hud.h"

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

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__typeof__(stage_item) __real_stage_item, __wrap_stage_item;
__typeof__(stage_rect) __real_stage_rect, __wrap_stage_rect;
__typeof__(stage_bitmap) __real_stage_bitmap, __wrap_stage_bitmap;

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

TEST(the_hud_fits_with_every_prompt_and_large_numbers) {
    Driver driver = {0};
    driver_open(&driver, (AppOptions){APP_START_PLAY, .setup = {MODE_ISLAND, 5, 1, 0}});
    MatchState *state = &app_shared(driver.app)->session.match.state;
    while (state->wave.number == 0) {
        driver_tick(&driver, 1);
    }
    state->tally.score = 9999999;
    state->tally.ticks = 10 * 3600 * TICKS_PER_SECOND - 1;
    state->wave = (Wave){.number = 120, .enemies_left = 148, .since = state->now, .overdue_at = 1};
    state->heart.starving = true;
    state->last_catch = (Catch){24, 20, 576000, {-(20 << 16), -(20 << 16)}, state->now};
    int faults = 0;
    for (int prompt = 0; prompt < PROMPT_COUNT; prompt++) {
        state->prompt = prompt;
        check_sizes(&driver, string_format("prompt %d", prompt).text, &faults);
    }
    state->heart.starving = false;
    state->prompt = PROMPT_NONE;
    state->wave.number = state->enemy_slots = 1;
    for (int kind = ENEMY_BRUTE; kind < ENEMY_KIND_COUNT; kind++) {
        state->island = kind + 1;
        state->enemies[0] = (Enemy){.kind = kind, .state = ENEMY_WALKING};
        check_sizes(&driver, string_format("advice on kind %d", kind).text, &faults);
    }
    driver_close(&driver);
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
        cmocka_unit_test(the_hud_fits_with_every_prompt_and_large_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
