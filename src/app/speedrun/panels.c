#include "app/speedrun/panels.h"

#include <inttypes.h>

enum {
    EDGE = 2,
    TOP = 25, /* clear of the HUD's meters */
    PADDING = 4,
    LINE = 10,
    STICK = PANEL_INPUTS_HEIGHT - 2,
    BUTTON_SIDE = 13,
    INPUTS_WIDTH = STICK + 3 * (BUTTON_SIDE + 1) + 4,
};

static void draw_panel(const UiCanvas *ui, Rect box, Colour rim) {
    ui_rounded(ui, rect_inset(box, -1, -1), COLOUR_EDGE);
    ui_tag(ui, box, rim);
}

static int32_t panel_height(int32_t lines) {
    return lines * LINE + 3;
}

static Rect panel_round(const UiCanvas *ui, const ShortString *lines, int32_t count) {
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++) {
        width = int_max(width, ui_text_width(ui, lines[i].text, FACE_PLAIN));
    }
    return rect_at(0, 0, width + 2 * PADDING, panel_height(count));
}

static void draw_lines(const UiCanvas *ui, Rect box, const ShortString *lines, int32_t count,
                       Colour rim) {
    draw_panel(ui, box, rim);
    for (int32_t i = 0; i < count; i++) {
        ui_text(ui, box.left + PADDING, box.top + 3 + i * LINE, lines[i].text,
                (TextStyle){.colour = ui->theme->text});
    }
}

void panel_draw_status(const App *app, const UiCanvas *ui, const char *name,
                       const PlaybackSpeed *tempo) {
    ShortString words = string_of(name);
    if (tempo->frozen) {
        words =
            string_format(ICON_PAUSE " Tick " ACCENT "%d", int_max(app->shown->state.now - 1, 0));
    } else if (tempo->speed != SPEED_NORMAL) {
        words = string_format("%s " ACCENT "%s", name, speed_label(tempo).text);
    }
    app_overlay(ui, OVERLAY_STATUS, NULL, 0);
    draw_lines(ui,
               rect_moved(panel_round(ui, &words, 1), EDGE, TOP * app_ui(app).scale / ui->scale),
               &words, 1, ui->theme->gold_lower);
}

void panel_draw_readout(const App *app, const UiCanvas *ui, int32_t bottom) {
    const Readout *readout = &app->runner.readout;
    ShortString lines[] = {
        string_format("%dx%d", readout->frame.width, readout->frame.height),
        string_format("Tick %d", app->shown->state.now - 1),
        string_format(ACCENT "%08" PRIx32, readout->checksum),
    };
    Rect box = panel_round(ui, lines, COUNT_OF(lines));
    box.right = int_max(box.right, INPUTS_WIDTH);
    app_overlay(ui, OVERLAY_READOUT, NULL, 0);
    draw_lines(ui, rect_moved(box, ui->width - EDGE - box.right, bottom - box.bottom), lines,
               COUNT_OF(lines), ui->theme->rim_shade);
}

typedef struct {
    ShortString name, value;
    Colour colour;
} SplitLine;

/* A cleared leg shows its gap, or else its time. One still to clear shows its target, and once
 * that has passed, the gap as it grows. */
static SplitLine split_line(const Race *race, int32_t index, const Theme *theme) {
    SplitComparison standing = split_compare(race, index);
    Segment leg = standing.leg;
    int32_t time = standing.cleared ? standing.time : race->match->state.tally.ticks;
    SplitLine line = {race->match->setup.mode == MODE_CAMPAIGN
                          ? string_format("%d-%d", leg.island, leg.wave)
                          : string_format("W%d", leg.wave),
                      string_of("-"), theme->quiet};
    if (time > 0 && standing.target > 0 && (standing.cleared || time > standing.target)) {
        line.value = format_gap(time - standing.target);
        line.colour = time > standing.target ? theme->danger : theme->good;
    } else if (standing.time > 0) {
        line.value = format_time(standing.time);
        line.colour = theme->text;
    } else if (!standing.cleared && standing.target > 0) {
        line.value = format_time(standing.target);
    }
    if (standing.gold) {
        line.value = string_format(ICON_STAR "%s", line.value.text);
        line.colour = theme->gold;
    }
    return line;
}

void panel_draw_splits(const App *app, const UiCanvas *ui, int32_t bottom) {
    const Theme *theme = ui->theme;
    Race race = runner_race(app);
    int32_t length = split_list_length(&race.match->rules, race.match->setup);
    int32_t cleared = segments_cleared(race.match);
    SplitLine lines[3];
    int32_t end = int_min(cleared + 1, length);
    int32_t count = int_min(end, ui->height >= 200 ? 3 : 2);
    ShortString time = format_time(race.match->state.tally.ticks);
    int32_t width = int_max(ui_text_width(ui, "W0 0:00.00", FACE_PLAIN) + 2,
                            ui_text_width(ui, time.text, FACE_BOLD));
    for (int32_t i = 0; i < count; i++) {
        lines[i] = split_line(&race, end - count + i, theme);
        width = int_max(width, ui_text_width(ui, lines[i].name.text, FACE_PLAIN) + 4 +
                                   ui_text_width(ui, lines[i].value.text, FACE_PLAIN));
    }
    width += 2 * PADDING;
    Rect box = {EDGE, bottom - panel_height(count + 1) - 2, EDGE + width, bottom};
    app_overlay(ui, OVERLAY_SPLITS, NULL, 0);
    draw_panel(ui, box, theme->rim_shade);
    ui_rect(ui, (Rect){box.left + 1, bottom - LINE - 2, box.right - 1, bottom - 1}, theme->band);
    ui_text(ui, box.right - PADDING, bottom - LINE, time.text,
            (TextStyle){theme->text, theme->text_lower, FACE_BOLD, .align = ALIGN_RIGHT});
    for (int32_t i = 0; i < count; i++) {
        int32_t y = box.top + 3 + i * LINE;
        ui_text(ui, box.left + PADDING, y, lines[i].name.text, (TextStyle){.colour = theme->quiet});
        ui_text(ui, box.right - PADDING, y, lines[i].value.text,
                (TextStyle){lines[i].colour, .align = ALIGN_RIGHT});
    }
}

/* A dot `reach` pixels from the middle of `well`. */
static void draw_dot(const UiCanvas *ui, Rect well, int32_t reach, Direction direction,
                     Colour colour) {
    Angle angle = direction_angle(direction);
    int32_t x = well.left + STICK / 2 + ((angle_cos(angle) * reach + ONE_UNIT / 2) >> 16);
    int32_t y = well.top + STICK / 2 + ((angle_sin(angle) * reach + ONE_UNIT / 2) >> 16);
    ui_rect(ui, rect_at(x - 1, y - 1, 3, 3), colour);
}

void panel_draw_inputs(const App *app, const UiCanvas *ui, int32_t bottom) {
    static const struct {
        Button button;
        const char *icon;
    } BUTTONS[] = {
        {BUTTON_STRIKE, ICON_STRIKE}, {BUTTON_RAISE, ICON_RAISE}, {BUTTON_DASH, ICON_DASH}};
    const Theme *theme = ui->theme;
    const IndexedReplay *indexed = app->runner.watch.indexed;
    Command command =
        indexed ? indexed->replay.commands[app->shown->state.now - 1] : app->session.command;
    int32_t cache_key[] = {command.moving, command.move,    command.aiming,
                           command.aim,    command.buttons, bottom};
    if (!app_overlay(ui, OVERLAY_INPUTS, cache_key, COUNT_OF(cache_key))) {
        return;
    }
    Rect box = rect_at(ui->width - EDGE - INPUTS_WIDTH, bottom - PANEL_INPUTS_HEIGHT, INPUTS_WIDTH,
                       PANEL_INPUTS_HEIGHT);
    Rect well = rect_at(box.left + 1, box.top + 1, STICK, STICK);
    draw_panel(ui, box, theme->rim_shade);
    ui_rect(ui, rect_inset(well, 1, 6), theme->rim_shade);
    ui_rect(ui, rect_inset(well, 6, 1), theme->rim_shade);
    draw_dot(ui, well, command.moving ? 5 : 0, command.move,
             command.moving ? theme->gold : theme->disabled);
    if (command.aiming) {
        draw_dot(ui, well, 7, command.aim, theme->warden);
    }
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        bool held = (command.buttons & BUTTONS[i].button) != 0;
        Rect tile =
            rect_at(well.right + 1 + i * (BUTTON_SIDE + 1), box.top + 3, BUTTON_SIDE, BUTTON_SIDE);
        ui_rounded(ui, tile, held ? theme->gold : theme->band);
        ui_text(ui, tile.left + 2, tile.top + 3, BUTTONS[i].icon,
                (TextStyle){.colour = held ? theme->on_gold : theme->disabled});
    }
}
