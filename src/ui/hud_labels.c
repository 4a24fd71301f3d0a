/* Labels that point at the island: countdowns, catches and lost shrines. */
#include "ui/hud_place.h"

#include "base/integer.h"
#include "match/ground.h"
#include "ui/labels.h"

enum {
    TAG_HEIGHT = 13,
    CATCH_TICKS = 72,
    CATCH_RISE = 8,
    CATCH_HEIGHT = 5 << 16, /* clear of those who are falling */
};

static Rect place(const HudPass *pass, Point point, int32_t width, int32_t height) {
    int32_t unit = pass->words.scale * SUBPIXEL;
    return hud_place_at(pass, point.x / unit, point.y / unit, width, height);
}

/* A chunk that outlasts its chasm will not fall, and gets no countdown. */
static void draw_countdown(const HudPass *pass, int32_t slot, PlateSet chunk,
                           const PlateLife *life) {
    bool holds = life->until - life->since > ticks_of_ms(pass->match->rules.ground.chasm_ms);
    int32_t tenths = int_max(life->until - pass->state->now + 5, 0) / (TICKS_PER_SECOND / 10);
    if (!HUD_ITEM(pass, ITEM_COUNTDOWN + slot, holds ? -1 : tenths, hud_place_key(pass, chunk))) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    ShortString text = holds ? string_of("Too big to fall")
                             : string_format(ICON_WARNING " %d.%d", tenths / 10, tenths % 10);
    Rect box =
        hud_place_beside(pass, chunk, ui_text_width(ui, text.text, FACE_PLAIN) + 6, TAG_HEIGHT);
    ui_tag(ui, box, holds ? ui->theme->rim : ui->theme->danger);
    ui_text(ui, box.left + 3, box.top + 3, text.text, (TextStyle){.colour = ui->theme->text});
}

static void draw_countdowns(const HudPass *pass) {
    const PlateLife *plates = pass->state->ground.plates;
    PlateSet chunks[COUNTDOWN_MAX];
    const PlateLife *firsts[COUNTDOWN_MAX];
    int32_t count = 0;
    for (PlateSet left = pass->state->ground.detaching; plates_any(left);) {
        int32_t plate = plates_take(&left);
        const PlateLife *life = &plates[plate];
        if (!life->heavy) {
            continue;
        }
        int32_t slot = 0;
        while (slot < count && firsts[slot]->chunk != life->chunk) {
            slot++;
        }
        if (slot < count) {
            plates_add(&chunks[slot], plate);
        } else if (count < COUNTDOWN_MAX) {
            firsts[count] = life;
            chunks[count++] = plates_one(plate);
        }
    }
    for (int32_t slot = 0; slot < count; slot++) {
        draw_countdown(pass, slot, chunks[slot], firsts[slot]);
    }
}

/* Names a catch by its size, or says that it was too small to pay for its land. */
static ShortString catch_name(const Rules *rules, int32_t enemies) {
    static const struct {
        int32_t least;
        const char *name;
    } NAMES[] = {{16, "Cataclysm"}, {12, "Earthquake"}, {8, "Avalanche"}, {6, "Landslide"},
                 {4, "Rockfall"},   {3, "Triple"},      {2, "Double"}};
    if (enemies <= rules->ground.unpaid_kills) {
        return string_of("No land back");
    }
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (enemies >= NAMES[i].least) {
            return string_format("%s " ICON_TIMES "%d", NAMES[i].name, enemies);
        }
    }
    return string_of("");
}

static void draw_catch(const HudPass *pass) {
    const Catch *caught = &pass->state->last_catch;
    if (!hud_recent(pass, caught->at, CATCH_TICKS)) {
        return;
    }
    const UiCanvas *ui = &pass->words;
    int32_t rise = int_clamp((pass->state->now - caught->at) / 2, 0, CATCH_RISE);
    Point point = scene_project(pass->scene, caught->centre, CATCH_HEIGHT);
    point.y -= rise * ui->scale * SUBPIXEL;
    const Ground *ground = &pass->state->ground;
    bool burns = false;
    for (PlateSet embers = plates_and(ground->kinds[PLATE_EMBER], ground->falling);
         plates_any(embers);) {
        burns |= ground->plates[plates_take(&embers)].since == caught->at;
    }
    if (!HUD_ITEM(pass, ITEM_CATCH, burns, caught->enemies, caught->points, point.x, point.y,
                  pass->state->player.strike_plate, pass->field.top, pass->field.bottom)) {
        return;
    }
    const Theme *theme = ui->theme;
    ShortString points = caught->points > 0 ? string_format("%s+%s", burns ? ICON_EMBER " " : "",
                                                            format_number(caught->points).text)
                                            : string_of("Too costly");
    ShortString name = catch_name(&pass->match->rules, caught->enemies);
    int32_t width =
        int_max(ui_text_width(ui, points.text, FACE_BOLD), ui_text_width(ui, name.text, FACE_BOLD));
    Rect box = place(pass, point, width + 2, 2 * FONT_HEIGHT + 1);
    /* Over a near coast is just where the player stands, so it steps aside. */
    Rect player = rect_inset(hud_plate_box(pass, pass->state->player.strike_plate), -2, -10);
    if (rect_touches(box, player)) {
        bool left = rect_centre_x(box) < rect_centre_x(player);
        box = hud_place_at(pass, left ? player.left - width / 2 - 1 : player.right + width / 2 + 1,
                           box.top + FONT_HEIGHT, width + 2, 2 * FONT_HEIGHT + 1);
    }
    ui_text(ui, rect_centre_x(box), box.top + 1, name.text,
            (TextStyle){theme->text, theme->text_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
    ui_text(ui, rect_centre_x(box), box.top + 10, points.text,
            (TextStyle){theme->gold, theme->gold_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
}

static void draw_lost_shrine(const HudPass *pass) {
    static const char TEXT[] = ICON_SHRINE " Shrine lost";
    const UiCanvas *ui = &pass->words;
    PlateSet lost =
        plates_and(pass->state->ground.kinds[PLATE_SHRINE], pass->state->ground.falling);
    if (plates_any(lost) && HUD_ITEM(pass, ITEM_SHRINE_LOST, pass->field.top, pass->field.bottom)) {
        /* It hangs under the meter of the shrines, where a cross has just taken its place. */
        int32_t top =
            int_max(pass->field.top, (THIRD_ROW + FONT_LINE) * pass->meters.scale / ui->scale);
        int32_t width = ui_text_width(ui, TEXT, FACE_PLAIN) + 6;
        Rect box = rect_at(pass->field.right - width, top, width, TAG_HEIGHT);
        ui_tag(ui, box, ui->theme->danger);
        ui_text(ui, box.left + 3, box.top + 3, TEXT, (TextStyle){.colour = ui->theme->danger});
    }
}

void hud_draw_labels(const HudPass *pass) {
    draw_catch(pass);
    draw_countdowns(pass);
    hud_draw_cut(pass);
    draw_lost_shrine(pass);
}
