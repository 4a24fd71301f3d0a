/* What runners and testers have drawn over a match. Each is a dark plate in a corner of the sky. */
#include "app/app_state.h"

#include <inttypes.h>

enum {
    EDGE = 2,
    TOP = 25, /* clear of the HUD's meters */
    BOTTOM = 21,
    PADDING = 4,
    LINE = 10,
    STICK = 17,
    BUTTON_SIDE = 13,
};

static bool is_over_match(const App *app) {
    return !app->clean && app_screen(app)->backdrop == BACKDROP_MATCH;
}

void overlays_prepare(App *app, PictureView *view) {
    Runner *runner = &app->runner;
    if (!app->clean && runner->ghost.shown) {
        view->scene.ghost = &runner->ghost.player;
    }
    if (!app_setting(app, SETTING_READOUT)) {
        readout_close(&runner->readout);
    } else if (is_over_match(app)) {
        readout_update(&runner->readout, app->shown, app->width, app->height);
    }
}

static void draw_plate(const Pen *pen, Rect box, Colour rim) {
    pen_rounded(pen, rect_inset(box, -1, -1), COLOUR_EDGE);
    pen_tag(pen, box, rim);
}

static int32_t plate_height(int32_t lines) {
    return lines * LINE + 3;
}

/* A plate at the left edge. Returns where the next one goes. */
static int32_t draw_lines(const Pen *pen, int32_t top, const Words *lines, int32_t count,
                          Colour rim) {
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++) {
        width = int_max(width, pen_text_width(pen, lines[i].text, FACE_PLAIN));
    }
    Rect box = rect_at(EDGE, top, width + 2 * PADDING, plate_height(count));
    draw_plate(pen, box, rim);
    for (int32_t i = 0; i < count; i++) {
        pen_text(pen, box.left + PADDING, top + 3 + i * LINE, lines[i].text,
                 (TextStyle){.colour = pen->theme->text});
    }
    return box.bottom + 2;
}

/* Says that this is no ordinary match, and how time is running. */
static int32_t draw_status(const App *app, const Pen *pen, int32_t top) {
    bool watching = app->runner.watch.reel != NULL;
    if (!watching && !session_is_practice(&app->session)) {
        return top;
    }
    const Tempo *tempo = watching ? &app->runner.watch.tempo : &app->runner.practice.tempo;
    const char *name = watching ? "Replay" : "Practice";
    Words words = words_of(name);
    if (tempo->frozen) {
        words =
            words_format(ICON_PAUSE " Tick " ACCENT "%d", int_max(app->shown->state.now - 1, 0));
    } else if (tempo->speed != SPEED_NORMAL) {
        words = words_format("%s " ACCENT "%s", name, tempo_words(tempo).text);
    }
    app_overlay(pen, OVERLAY_STATUS, NULL, 0);
    return draw_lines(pen, top, &words, 1, pen->theme->gold_lower);
}

static void draw_readout(const App *app, const Pen *pen, int32_t top) {
    const Readout *readout = &app->runner.readout;
    if (readout->picture && app->shown->state.now > 0) {
        Words lines[] = {
            words_format("%dx%d", readout->frame.width, readout->frame.height),
            words_format("#%d", app->shown->state.now - 1),
            words_format(ACCENT "%08" PRIx32, readout->checksum),
        };
        app_overlay(pen, OVERLAY_READOUT, NULL, 0);
        draw_lines(pen, top, lines, COUNT_OF(lines), pen->theme->rim_shade);
    }
}

typedef struct {
    Words name, value;
    Colour colour;
} SplitLine;

/* A cleared leg shows its gap, or else its time. One still to clear shows its target, and once
 * that has passed, the gap as it grows. */
static SplitLine split_line(const Race *race, int32_t index, const Theme *theme) {
    Standing standing = standing_at(race, index);
    Leg leg = standing.leg;
    int32_t time = standing.cleared ? standing.time : race->match->state.tally.ticks;
    SplitLine line = {race->match->setup.mode == MODE_CAMPAIGN
                          ? words_format("%d-%d", leg.island, leg.wave)
                          : words_format("W%d", leg.wave),
                      words_of("-"), theme->quiet};
    if (time > 0 && standing.target > 0 && (standing.cleared || time > standing.target)) {
        line.value = standing_gap(time - standing.target);
        line.colour = time > standing.target ? theme->danger : theme->good;
    } else if (standing.time > 0) {
        line.value = words_time(standing.time);
        line.colour = theme->text;
    } else if (!standing.cleared && standing.target > 0) {
        line.value = words_time(standing.target);
    }
    if (standing.gold) {
        line.value = words_format(ICON_STAR "%s", line.value.text);
        line.colour = theme->gold;
    }
    return line;
}

/* The leg in hand, under the last that were cleared. */
static void draw_splits(const App *app, const Pen *pen) {
    const Theme *theme = pen->theme;
    Race race = runner_race(app);
    int32_t length = course_length(&race.match->rules, race.match->setup);
    int32_t cleared = course_cleared(race.match);
    SplitLine lines[3];
    int32_t end = int_min(cleared + 1, length);
    int32_t count = int_min(end, pen->height >= 200 ? 3 : 2);
    int32_t width = pen_text_width(pen, "W0 0:00.00", FACE_PLAIN) + 2;
    for (int32_t i = 0; i < count; i++) {
        lines[i] = split_line(&race, end - count + i, theme);
        width = int_max(width, pen_text_width(pen, lines[i].name.text, FACE_PLAIN) + 4 +
                                   pen_text_width(pen, lines[i].value.text, FACE_PLAIN));
    }
    width += 2 * PADDING;
    Rect box = rect_at(pen->width - EDGE - width, TOP, width, plate_height(count));
    app_overlay(pen, OVERLAY_SPLITS, NULL, 0);
    draw_plate(pen, box, theme->rim_shade);
    if (cleared < length) {
        pen_rect(pen, (Rect){box.left + 1, box.bottom - LINE - 1, box.right - 1, box.bottom - 1},
                 theme->band);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t y = box.top + 3 + i * LINE;
        pen_text(pen, box.left + PADDING, y, lines[i].name.text,
                 (TextStyle){.colour = theme->quiet});
        pen_text(pen, box.right - PADDING, y, lines[i].value.text,
                 (TextStyle){lines[i].colour, .align = ALIGN_RIGHT});
    }
}

/* A dot `reach` pixels from the middle of `well`. */
static void draw_dot(const Pen *pen, Rect well, int32_t reach, Direction direction, Colour colour) {
    Angle angle = direction_angle(direction);
    int32_t x = well.left + STICK / 2 + ((angle_cos(angle) * reach + ONE_UNIT / 2) >> 16);
    int32_t y = well.top + STICK / 2 + ((angle_sin(angle) * reach + ONE_UNIT / 2) >> 16);
    pen_rect(pen, rect_at(x - 1, y - 1, 3, 3), colour);
}

/* The command of the last tick, which is what the replay holds. */
static void draw_inputs(const App *app, const Pen *pen) {
    static const struct {
        Button button;
        const char *icon;
    } BUTTONS[] = {
        {BUTTON_STRIKE, ICON_STRIKE}, {BUTTON_RAISE, ICON_RAISE}, {BUTTON_DASH, ICON_DASH}};
    const Theme *theme = pen->theme;
    const Reel *reel = app->runner.watch.reel;
    Command command =
        reel ? reel->replay.commands[app->shown->state.now - 1] : app->session.command;
    int32_t look[] = {command.moving, command.move, command.aiming, command.aim, command.buttons};
    if (!app_overlay(pen, OVERLAY_INPUTS, look, COUNT_OF(look))) {
        return;
    }
    int32_t width = STICK + COUNT_OF(BUTTONS) * (BUTTON_SIDE + 1) + 4;
    Rect box =
        rect_at(pen->width - EDGE - width, pen->height - BOTTOM - STICK - 2, width, STICK + 2);
    Rect well = rect_at(box.left + 1, box.top + 1, STICK, STICK);
    draw_plate(pen, box, theme->rim_shade);
    pen_rect(pen, rect_inset(well, 1, 6), theme->rim_shade);
    pen_rect(pen, rect_inset(well, 6, 1), theme->rim_shade);
    draw_dot(pen, well, command.moving ? 5 : 0, command.move,
             command.moving ? theme->gold : theme->disabled);
    if (command.aiming) {
        draw_dot(pen, well, 7, command.aim, theme->warden);
    }
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        bool held = (command.buttons & BUTTONS[i].button) != 0;
        Rect tile =
            rect_at(well.right + 1 + i * (BUTTON_SIDE + 1), box.top + 3, BUTTON_SIDE, BUTTON_SIDE);
        pen_rounded(pen, tile, held ? theme->gold : theme->band);
        pen_text(pen, tile.left + 2, tile.top + 3, BUTTONS[i].icon,
                 (TextStyle){.colour = held ? theme->on_gold : theme->disabled});
    }
}

void overlays_draw(const App *app, const Pen *pen) {
    if (!is_over_match(app)) {
        return;
    }
    draw_readout(app, pen, draw_status(app, pen, TOP));
    if (app_setting(app, SETTING_SPLITS)) {
        draw_splits(app, pen);
    }
    if (app_setting(app, SETTING_INPUT_DISPLAY) && app->shown->state.phase == PHASE_PLAY) {
        draw_inputs(app, pen);
    }
}
