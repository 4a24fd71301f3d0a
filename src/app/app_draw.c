/* A frame of the app: the match on show, and the top screen and any notice over it. */
#include "app/app_state.h"

#include "render/png.h"
#include "ui/dim.h"

#include <string.h>

enum { STILL_DIM = 9 };

bool app_resize(App *app, int32_t width, int32_t height, Depth depth) {
    Picture *picture = picture_create(width, height, depth);
    if (!picture) {
        return false;
    }
    picture_destroy(app->picture);
    app->picture = picture;
    app->width = width;
    app->height = height;
    app->drawn = false;
    input_resize(app->input, width, height);
    app_touch(app);
    return true;
}

UiCanvas app_ui(const App *app) {
    return ui_canvas(&app->font, app->width, app->height, app_setting(app, SETTING_LARGE_TEXT),
                     app_setting(app, SETTING_HIGH_CONTRAST));
}

bool app_overlay(const UiCanvas *ui, int32_t overlay, const int32_t *cache_key, int32_t count) {
    int32_t whole[STAGE_CACHE_KEY_MAX / sizeof(int32_t)] = {ui->scale * 2 + ui->theme->backed};
    if (cache_key) {
        memcpy(whole + 1, cache_key, (size_t)count * sizeof *cache_key);
    }
    return stage_item(ui->stage, HUD_ITEM_END + overlay, LAYER_OVERLAY, cache_key ? whole : NULL,
                      cache_key ? (size_t)(count + 1) * sizeof *cache_key : 0);
}

static PictureView view_wanted(const App *app) {
    PictureView view = {0};
    if (!app->clean) {
        view.scene.no_shake = !app_setting(app, SETTING_SHAKE);
        view.scene.no_flashes = !app_setting(app, SETTING_FLASHES);
        view.scene.high_contrast = app_setting(app, SETTING_HIGH_CONTRAST);
        view.scene.showcase = app->shown == &app->showcase.match;
        view.large_text = app_setting(app, SETTING_LARGE_TEXT);
        view.no_hud = app_screen(app)->backdrop != BACKDROP_MATCH;
    }
    return view;
}

static int32_t dim_wanted(const App *app) {
    int32_t fade = app_setting(app, SETTING_FLASHES) ? app->fade * DIM_MAX / FADE_TICKS : 0;
    return int_max(fade, app_screen(app)->backdrop == BACKDROP_STILL ? STILL_DIM : 0);
}

/* Shapes are opaque, so a veil is put on the finished pixels, and overlays then start afresh. */
static Stage *begin_dimmed(App *app, const Frame *frame, PictureView view, int32_t dim) {
    view.redraw = true;
    picture_draw(app->picture, frame, app->shown, &view);
    dim_frame(frame, dim);
    Stage *stage = picture_stage(app->picture);
    stage_begin(stage, frame, (StageOptions){.redraw = true});
    return stage;
}

static void draw_page(const App *app, const Screen *screen, const UiCanvas *ui) {
    Page page = {0};
    screen->describe(app, &page);
    Menu menu = app_top(app)->menu;
    Layout layout;
    menu_lay_out(&menu, &page, ui, &layout);
    InputOptions options = settings_input(app->settings);
    ControlName accept = input_menu_name(app->input, &options, MENU_ACCEPT);
    ControlName back = input_menu_name(app->input, &options, MENU_BACK);

    app_overlay(ui, OVERLAY_PAGE, NULL, 0);
    menu_draw(&menu, &page, &layout, ui, (MenuHints){accept.text, back.text});
    if (screen->draw && !rect_is_empty(layout.art)) {
        screen->draw(app, ui, layout.art);
    }
}

static void draw_overlays(const App *app, Stage *stage) {
    const Screen *screen = app_screen(app);
    UiCanvas ui = app_ui(app);
    ui.stage = stage;
    if (screen->describe) {
        draw_page(app, screen, &ui);
    } else if (screen->draw) {
        screen->draw(app, &ui, rect_at(0, 0, ui.width, ui.height));
    }
    overlays_draw(app, &ui);
    if (app->notices.count > 0 && app_overlay(&ui, OVERLAY_NOTICE, &app->notices.serial, 1)) {
        notices_draw(&app->notices, &ui);
    }
}

static void save_screenshot(App *app, const Frame *frame) {
    Path path;
    Error error;
    if (!store_new_path(app->store, "screenshots", "png", &path)) {
        app_warn(app, "There is no folder to save screenshots in.");
    } else if (!png_write_frame(path.text, frame, &error)) {
        app_warn(app, error.message);
    } else {
        const char *name = strrchr(path.text, '/');
        notices_say(&app->notices, string_format("Saved screenshots%s", name ? name : "").text);
        app_touch(app);
    }
}

const Damage *app_draw(App *app, const Frame *frame) {
    if (!app->stale) {
        return &app->no_damage;
    }
    app->stale = false;
    app->drawn = true;
    PictureView view = view_wanted(app);
    overlays_prepare(app, &view);
    int32_t dim = app->clean ? 0 : dim_wanted(app);
    Stage *stage = dim > 0 ? begin_dimmed(app, frame, view, dim)
                           : picture_begin(app->picture, frame, app->shown, &view);
    if (!app->clean) {
        draw_overlays(app, stage);
    }
    const Damage *damage = stage_end(stage);
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        save_screenshot(app, frame);
    }
    return damage;
}
