/* A frame of the app: the match on show, and the top screen and any notice over it. */
#include "app/app_state.h"

#include "app/png.h"
#include "ui/art.h"

#include <string.h>

enum { STILL_VEIL = 9 };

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

Pen app_pen(const App *app) {
    return pen_make(&app->font, app->width, app->height, app_setting(app, SETTING_LARGE_TEXT),
                    app_setting(app, SETTING_HIGH_CONTRAST));
}

bool app_overlay(const Pen *pen, int32_t overlay, const int32_t *look, int32_t count) {
    int32_t whole[STAGE_LOOK_MAX / sizeof(int32_t)] = {pen->scale * 2 + pen->theme->backed};
    if (look) {
        memcpy(whole + 1, look, (size_t)count * sizeof *look);
    }
    return stage_item(pen->stage, HUD_ITEM_END + overlay, LAYER_OVERLAY, look ? whole : NULL,
                      look ? (size_t)(count + 1) * sizeof *look : 0);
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

static int32_t veil_wanted(const App *app) {
    int32_t fade = app_setting(app, SETTING_FLASHES) ? app->fade * ART_VEIL_MAX / FADE_TICKS : 0;
    return int_max(fade, app_screen(app)->backdrop == BACKDROP_STILL ? STILL_VEIL : 0);
}

/* Shapes are opaque, so a veil is put on the finished pixels, and overlays then start afresh. */
static Stage *begin_veiled(App *app, const Frame *frame, PictureView view, int32_t veil) {
    view.redraw = true;
    picture_draw(app->picture, frame, app->shown, &view);
    art_veil(frame, veil);
    Stage *stage = picture_stage(app->picture);
    stage_begin(stage, frame, (StageOptions){.redraw = true});
    return stage;
}

static void draw_page(const App *app, const Screen *screen, const Pen *pen) {
    Page page = {0};
    screen->describe(app, &page);
    Menu menu = app_top(app)->menu;
    Layout layout;
    menu_lay_out(&menu, &page, pen, &layout);
    InputOptions options = settings_input(app->settings);
    ControlName accept = input_menu_name(app->input, &options, MENU_ACCEPT);
    ControlName back = input_menu_name(app->input, &options, MENU_BACK);

    app_overlay(pen, OVERLAY_PAGE, NULL, 0);
    menu_draw(&menu, &page, &layout, pen, (MenuHints){accept.text, back.text});
    if (screen->draw && !rect_is_empty(layout.art)) {
        screen->draw(app, pen, layout.art);
    }
}

static void draw_overlays(const App *app, Stage *stage) {
    const Screen *screen = app_screen(app);
    Pen pen = app_pen(app);
    pen.stage = stage;
    if (screen->describe) {
        draw_page(app, screen, &pen);
    } else if (screen->draw) {
        screen->draw(app, &pen, rect_at(0, 0, pen.width, pen.height));
    }
    overlays_draw(app, &pen);
    if (app->notices.count > 0 && app_overlay(&pen, OVERLAY_NOTICE, &app->notices.serial, 1)) {
        notices_draw(&app->notices, &pen);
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
        notices_say(&app->notices, words_format("Saved screenshots%s", name ? name : "").text);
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
    int32_t veil = app->clean ? 0 : veil_wanted(app);
    Stage *stage = veil > 0 ? begin_veiled(app, frame, view, veil)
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
