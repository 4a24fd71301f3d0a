#include "app/speedrun/panels.h"

#include "app/overlay.h"

#include <inttypes.h>

enum {
    EDGE = 2,
    TOP = 25, /* The HUD's meters take this much at the top and at the bottom. */
    BOTTOM = 24,
    BANNER_HEIGHT = 50, /* The HUD shows a banner at an arrival or an ending. */
    PANELS_WIDTH_MIN = 240,
    GHOST_MARK_HEIGHT = 3 * ONE_UNIT,
    INPUTS_HEIGHT = 19,
    PADDING = 4,
    LINE = 10,
    STICK = INPUTS_HEIGHT - 2,
    BUTTON_SIDE = 13,
    INPUTS_WIDTH = STICK + 3 * (BUTTON_SIDE + 1) + 4, /* The lure adds a fourth button. */
};

static void draw_panel(const UiCanvas *ui, Rect box, Colour rim) {
    ui_rounded(ui, rect_inset(box, -1, -1), COLOUR_EDGE);
    ui_tag(ui, box, rim);
}

static int32_t panel_height(int32_t lines) {
    return lines * LINE + 3;
}

static Rect panel_around(const UiCanvas *ui, const ShortString *lines, int32_t count) {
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

static void draw_status(const Shared *shared, const UiCanvas *ui, const char *name,
                        const PlaybackSpeed *speed) {
    ShortString words = string_of(name);
    if (speed->frozen) {
        words = string_format(ICON_PAUSE " Tick " ACCENT "%d",
                              int_max(shared->shown->state.now - 1, 0));
    } else if (speed->level != SPEED_NORMAL) {
        words = string_format("%s " ACCENT "%s", name, speed_label(speed).text);
    }
    overlay_item(ui, OVERLAY_STATUS, NULL, 0);
    draw_lines(
        ui,
        rect_moved(panel_around(ui, &words, 1), EDGE, TOP * shared_ui(shared).scale / ui->scale),
        &words, 1, ui->theme->gold_lower);
}

static void draw_readout(const Shared *shared, const UiCanvas *ui, int32_t bottom) {
    const Readout *readout = &shared->readout;
    ShortString lines[] = {
        string_format("%dx%d", readout->frame.width, readout->frame.height),
        string_format("Tick %d", shared->shown->state.now - 1),
        string_format(ACCENT "%08" PRIx32, readout->checksum),
    };
    Rect box = panel_around(ui, lines, COUNT_OF(lines));
    box.right = int_max(box.right, INPUTS_WIDTH);
    overlay_item(ui, OVERLAY_READOUT, NULL, 0);
    draw_lines(ui, rect_moved(box, ui->width - EDGE - box.right, bottom - box.bottom), lines,
               COUNT_OF(lines), ui->theme->rim_shade);
}

typedef struct {
    ShortString name, value;
    Colour colour;
} SplitLine;

/* A cleared segment shows its gap, or else its time. One still to clear shows its target, and once
 * that has passed, the gap as it grows. */
static SplitLine split_line(const Race *race, int32_t index, const Theme *theme) {
    SplitComparison split = split_compare(race, index);
    Segment segment = split.segment;
    int32_t time = split.cleared ? split.time : race->match->state.tally.ticks;
    SplitLine line = {mode_of(race->match->setup)->in_order
                          ? string_format("%d-%d", segment.island, segment.wave)
                          : string_format("%.1s%d", segment_name(segment).text, segment.wave),
                      string_of("-"), theme->quiet};
    if (time > 0 && split.target > 0 && (split.cleared || time > split.target)) {
        line.value = format_gap(time - split.target);
        line.colour = time > split.target ? theme->danger : theme->good;
    } else if (split.time > 0) {
        line.value = format_time(split.time);
        line.colour = theme->text;
    } else if (!split.cleared && split.target > 0) {
        line.value = format_time(split.target);
    }
    if (split.gold) {
        line.value = string_format(ICON_STAR "%s", line.value.text);
        line.colour = theme->gold;
    }
    return line;
}

static void draw_splits(const Shared *shared, const UiCanvas *ui, int32_t bottom) {
    const Theme *theme = ui->theme;
    Race race = shown_race(shared);
    int32_t length = split_list_length(&race.match->given_rules, race.match->setup);
    int32_t cleared = segments_cleared(race.match);
    SplitLine lines[3];
    int32_t end = int_min(cleared + 1, length);
    int32_t count = int_min(end, ui->height >= 200 ? 3 : 2);
    ShortString time = format_time(race.match->state.tally.ticks);
    const char *mark = race.match->state.tally.retries > 0 ? ICON_RETRY " " : "";
    int32_t width =
        int_max(ui_text_width(ui, "W0 0:00.00", FACE_PLAIN) + 2,
                ui_text_width(ui, mark, FACE_PLAIN) + ui_text_width(ui, time.text, FACE_BOLD));
    for (int32_t i = 0; i < count; i++) {
        lines[i] = split_line(&race, end - count + i, theme);
        width = int_max(width, ui_text_width(ui, lines[i].name.text, FACE_PLAIN) + 4 +
                                   ui_text_width(ui, lines[i].value.text, FACE_PLAIN));
    }
    width += 2 * PADDING;
    Rect box = {EDGE, bottom - panel_height(count + 1) - 2, EDGE + width, bottom};
    overlay_item(ui, OVERLAY_SPLITS, NULL, 0);
    draw_panel(ui, box, theme->rim_shade);
    ui_rect(ui, (Rect){box.left + 1, bottom - LINE - 2, box.right - 1, bottom - 1}, theme->band);
    ui_text(ui, box.left + PADDING, bottom - LINE, mark, (TextStyle){.colour = theme->gold});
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

/* This shows the command of the last tick, which is what the replay holds. */
static void draw_inputs(const Shared *shared, const UiCanvas *ui, int32_t bottom) {
    static const struct {
        Button button;
        const char *icon;
    } BUTTONS[] = {{BUTTON_STRIKE, ICON_STRIKE},
                   {BUTTON_RAISE, ICON_RAISE},
                   {BUTTON_DASH, ICON_DASH},
                   {BUTTON_LURE, ICON_LURE}};
    bool has_lure = shared->shown->rules.lure.life_ms > 0;
    const Theme *theme = ui->theme;
    const IndexedReplay *indexed = shared->viewer.indexed;
    Command command =
        indexed ? indexed->replay.commands[shared->shown->state.now - 1] : shared->session.command;
    int32_t cache_key[] = {command.moving,  command.move, command.aiming, command.aim,
                           command.buttons, bottom,       has_lure};
    if (!overlay_item(ui, OVERLAY_INPUTS, cache_key, COUNT_OF(cache_key))) {
        return;
    }
    int32_t width = INPUTS_WIDTH + (has_lure ? BUTTON_SIDE + 1 : 0);
    Rect box = rect_at(ui->width - EDGE - width, bottom - INPUTS_HEIGHT, width, INPUTS_HEIGHT);
    Rect well = rect_at(box.left + 1, box.top + 1, STICK, STICK);
    draw_panel(ui, box, theme->rim_shade);
    ui_rect(ui, rect_inset(well, 1, 6), theme->rim_shade);
    ui_rect(ui, rect_inset(well, 6, 1), theme->rim_shade);
    draw_dot(ui, well, command.moving ? 5 : 0, command.move,
             command.moving ? theme->gold : theme->disabled);
    if (command.aiming) {
        draw_dot(ui, well, 7, command.aim, theme->warden);
    }
    for (int32_t i = 0; i < COUNT_OF(BUTTONS) - !has_lure; i++) {
        bool held = (command.buttons & BUTTONS[i].button) != 0;
        Rect tile =
            rect_at(well.right + 1 + i * (BUTTON_SIDE + 1), box.top + 3, BUTTON_SIDE, BUTTON_SIDE);
        ui_rounded(ui, tile, held ? theme->gold : theme->band);
        ui_text(ui, tile.left + 2, tile.top + 3, BUTTONS[i].icon,
                (TextStyle){.colour = held ? theme->on_gold : theme->disabled});
    }
}

/* A see-through figure is easily lost on a small screen. */
static void draw_ghost_mark(const Shared *shared, const UiCanvas *ui) {
    const Ghost *ghost = &shared->rival.ghost;
    if (!ghost->shown || ghost->player.state == PLAYER_FALLING) {
        return;
    }
    Point at = scene_project(shared->scene, ghost->player.position, GHOST_MARK_HEIGHT);
    int32_t cache_key[] = {at.x / SUBPIXEL / ui->scale, at.y / SUBPIXEL / ui->scale};
    if (overlay_item(ui, OVERLAY_GHOST, cache_key, COUNT_OF(cache_key))) {
        Rect mark = rect_at(cache_key[0] - 2, cache_key[1] - 5, 5, 5);
        ui_rounded(ui, mark, COLOUR_EDGE);
        ui_rect(ui, rect_inset(mark, 1, 1), ui->theme->text);
    }
}

/* Returns how far down the panels may reach, in the pixels of `panels`. */
static int32_t draw_control_bar(const Shared *shared, const UiCanvas *ui, const UiCanvas *panels,
                                ControlBar *bar) {
    if (bar && bar->key_count > 0) {
        control_bar_lay_out(bar, ui);
        overlay_item(ui, OVERLAY_CONTROL_BAR, NULL, 0);
        control_bar_draw(bar, ui);
        return bar->band.top * ui->scale / panels->scale - 3;
    }
    int32_t taken =
        shared->shown->state.phase == PHASE_PLAY ? BOTTOM : ui->height / 20 + BANNER_HEIGHT;
    return (ui->height - taken) * ui->scale / panels->scale;
}

void panels_draw(const Shared *shared, const UiCanvas *ui, const char *tool,
                 const PlaybackSpeed *speed, ControlBar *bar) {
    const MatchState *state = &shared->shown->state;
    UiCanvas panels = *ui;
    if (ui->width < PANELS_WIDTH_MIN) { /* Larger text would leave no room for the match. */
        panels =
            ui_canvas(ui->font, shared->size.width, shared->size.height, false, ui->theme->backed);
        panels.stage = ui->stage;
    }
    draw_ghost_mark(shared, &panels);
    if (tool) {
        draw_status(shared, &panels, tool, speed);
    }
    int32_t left_bottom =
        draw_control_bar(shared, ui, &panels, tool && speed->bar_ticks > 0 ? bar : NULL);
    int32_t right_bottom = left_bottom;
    /* The touch controls have the corners, and already show what is pressed. */
    if (!shared->viewer.indexed && input_device(shared->input) == DEVICE_TOUCH) {
        TouchCircle highest = input_touch_circle(shared->input, TOUCH_DASH);
        right_bottom = (highest.y - highest.radius) / panels.scale - 2;
        left_bottom = right_bottom + panels.height / 8;
    } else if (setting_of(shared, SETTING_INPUT_DISPLAY) && state->phase == PHASE_PLAY) {
        draw_inputs(shared, &panels, right_bottom);
        right_bottom -= INPUTS_HEIGHT + 2;
    }
    if (setting_of(shared, SETTING_SPLITS) && !mode_of(shared->shown->setup)->puzzle) {
        draw_splits(shared, &panels, left_bottom);
    }
    if (shared->readout.picture && state->now > 0) {
        draw_readout(shared, &panels, right_bottom);
    }
}
