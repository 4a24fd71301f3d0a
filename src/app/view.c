#include "app/view.h"

#include "app/overlay.h"
#include "render/png.h"
#include "ui/dim.h"

#include <string.h>

enum { STILL_DIM = 9 };

bool view_resize(View *view, Shared *shared, Size size, Depth depth) {
    Picture *picture = picture_create(size.width, size.height, depth);
    if (!picture) {
        return false;
    }
    picture_destroy(view->picture);
    view->picture = picture;
    view->stale = true;
    shared->size = size;
    shared->scene = NULL;
    input_resize(shared->input, size.width, size.height);
    return true;
}

void view_close(View *view) {
    picture_destroy(view->picture);
}

void view_update(View *view, const ScreenStack *screens) {
    Shared *shared = screens->shared;
    const PlaybackSpeed *speed = shown_speed(shared);
    ViewKey key;
    memset(&key, 0, sizeof key); /* The padding is compared too. */
    memcpy(&key.top, screens_top(screens), sizeof key.top);
    /* Only the showcase's screens move with their age. */
    key.top.age = key.top.kind->backdrop == BACKDROP_SHOWCASE ? key.top.age : 0;
    key.responses = screens->responses;
    key.session_changes = shared->session.changes;
    key.shown = shared->shown;
    key.now = shared->shown->state.now;
    key.fade = shared->fade;
    key.notice_count = shared->notices.count;
    key.notice_serial = shared->notices.serial;
    key.speed = speed->level;
    key.frozen = speed->frozen;
    key.bar_shown = speed->bar_ticks > 0;
    key.device = input_device(shared->input);
    view->changed = memcmp((char *)&key, (char *)&view->key, sizeof key) != 0;
    view->stale |= view->changed || view->wants_screenshot;
    memcpy(&view->key, &key, sizeof key);
}

static PictureView picture_view(Shared *shared, Backdrop backdrop) {
    /* The control bar would cut the words of the HUD's banner in half. */
    bool covered = shown_speed(shared)->bar_ticks > 0 && shared->shown->state.phase != PHASE_PLAY;
    return (PictureView){
        .scene = {.no_shake = !setting_of(shared, SETTING_SHAKE),
                  .no_flashes = !setting_of(shared, SETTING_FLASHES),
                  .high_contrast = setting_of(shared, SETTING_HIGH_CONTRAST),
                  .showcase = shows_showcase(shared),
                  .ghost = shared->rival.ghost.shown ? &shared->rival.ghost.player : NULL},
        .large_text = setting_of(shared, SETTING_LARGE_TEXT),
        .no_hud = backdrop != BACKDROP_MATCH || covered,
    };
}

/* Shapes are opaque, so the finished pixels are dimmed, and the overlays then start afresh. */
static Stage *draw_backdrop(Picture *picture, Shared *shared, Backdrop backdrop,
                            const Frame *frame) {
    PictureView view = picture_view(shared, backdrop);
    int32_t fade = setting_of(shared, SETTING_FLASHES) ? shared->fade * DIM_MAX / FADE_TICKS : 0;
    int32_t dim = int_max(fade, backdrop == BACKDROP_STILL ? STILL_DIM : 0);
    if (dim == 0) {
        return picture_begin(picture, frame, shared->shown, &view);
    }
    view.redraw = true;
    picture_draw(picture, frame, shared->shown, &view);
    dim_frame(frame, dim);
    stage_begin(picture_stage(picture), frame, (StageOptions){.redraw = true});
    return picture_stage(picture);
}

static void draw_screen(const Screen *screen, const UiCanvas *ui) {
    Rect art = rect_at(0, 0, ui->width, ui->height);
    if (screen->kind->describe) {
        Page page = {0};
        screen->kind->describe(screen, &page);
        Menu menu = screen->menu;
        Layout layout;
        menu_lay_out(&menu, &page, ui, &layout);
        ControlName accept = menu_button(screen->shared, MENU_ACCEPT);
        ControlName back = menu_button(screen->shared, MENU_BACK);
        overlay_item(ui, OVERLAY_PAGE, NULL, 0);
        menu_draw(&menu, &page, &layout, ui, (MenuHints){accept.text, back.text});
        art = layout.art;
    }
    if (screen->kind->draw && !rect_is_empty(art)) {
        screen->kind->draw(screen, ui, art);
    }
}

static const Damage *draw_everything(Picture *picture, const Screen *top, const Frame *frame) {
    Shared *shared = top->shared;
    if (!setting_of(shared, SETTING_READOUT)) {
        readout_close(&shared->readout);
    } else if (top->kind->backdrop == BACKDROP_MATCH) {
        readout_update(&shared->readout, shared->shown, shared->size.width, shared->size.height);
    }
    UiCanvas ui = shared_ui(shared);
    ui.stage = draw_backdrop(picture, shared, top->kind->backdrop, frame);
    draw_screen(top, &ui);
    notices_draw(&shared->notices, &ui);
    return stage_end(ui.stage);
}

static void save_screenshot(Shared *shared, const Frame *frame) {
    Path path;
    Error error;
    if (!store_new_path(shared->store, "screenshots", "png", &path)) {
        notices_warn(&shared->notices, "There is no folder to save screenshots in.");
    } else if (!png_write_frame(path.text, frame, &error)) {
        notices_warn(&shared->notices, error.message);
    } else {
        const char *name = strrchr(path.text, '/');
        notices_say(&shared->notices, string_format("Saved screenshots%s", name ? name : "").text);
    }
}

const Damage *view_draw(View *view, const ScreenStack *screens, const Frame *frame) {
    static const Damage NO_DAMAGE;
    if (!view->stale) {
        return &NO_DAMAGE;
    }
    Shared *shared = screens->shared;
    view->stale = false;
    shared->scene = picture_scene(view->picture);
    const Damage *damage =
        shared->clean ? picture_draw(view->picture, frame, shared->shown, &(PictureView){0})
                      : draw_everything(view->picture, screens_top(screens), frame);
    if (view->wants_screenshot) {
        view->wants_screenshot = false;
        save_screenshot(shared, frame);
    }
    return damage;
}
