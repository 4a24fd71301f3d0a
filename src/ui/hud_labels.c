/* Labels that point at the island: the cost of a cut, countdowns and catches. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "match/ground.h"
#include "ui/words.h"

enum {
    TAG_HEIGHT = 13,
    CATCH_TICKS = 72,
    CATCH_RISE = 12,
    OFFSHORE = 3 << 16, /* from the outermost lost plate's site to the cost label */
};

/* Beyond the land that would fall, where a label hides neither it nor those on it. */
static Vec2 offshore_of(const Island *island, PlateSet plates) {
    Angle outward = vec2_angle(ground_centre(island, plates));
    Vec2 unit = vec2_polar(outward, fix16_one);
    fix16_t reach = 0;
    while (plates_any(plates)) {
        reach =
            int_max(reach, (fix16_t)(vec2_dot(island->sites[plates_take(&plates)], unit) >> 16));
    }
    return vec2_polar(outward, reach + OFFSHORE);
}

/* A box of this size, centred as near to `point` as the field allows. */
static Rect place(const HudPass *pass, Point point, int32_t width, int32_t height) {
    int32_t unit = pass->words.scale * SUBPIXEL;
    Rect field = pass->field;
    int32_t x = int_max(int_min(point.x / unit - width / 2, field.right - width), field.left);
    int32_t y = int_max(int_min(point.y / unit - height / 2, field.bottom - height), field.top);
    return rect_at(x, y, width, height);
}

static void draw_tag(const HudPass *pass, Point point, const char *text, Colour rim) {
    const Pen *pen = &pass->words;
    Rect box = place(pass, point, pen_text_width(pen, text, FACE_PLAIN) + 6, TAG_HEIGHT);
    pen_tag(pen, box, rim);
    pen_text(pen, box.left + 3, box.top + 3, text, (TextStyle){.colour = pen->theme->text});
}

static void draw_cost(const HudPass *pass) {
    const MatchState *state = pass->state;
    const Cut *cut = &state->aim;
    if (!plates_any(cut->lost)) {
        return;
    }
    const Island *island = &pass->match->island;
    int32_t cost = plates_count(cut->lost);
    bool starves = state->ground.land - cost < state->heart.land_floor;
    bool blink = cut->drops_player && pass->blink;
    /* One point's projection stands for the camera. */
    Point camera = scene_project(pass->scene, island->sites[1], 0);
    if (!HUD_ITEM(pass, ITEM_COST, (int32_t)cut->lost.low, (int32_t)(cut->lost.low >> 32),
                  (int32_t)cut->lost.high, cut->enemies, cut->drops_player, starves, blink,
                  camera.x, camera.y, (int32_t)state->seed, island->plate_count, pass->field.top,
                  pass->field.bottom)) {
        return;
    }
    const Theme *theme = pass->words.theme;
    Point point = scene_project(pass->scene, offshore_of(island, cut->lost), 0);
    if (cut->drops_player) {
        draw_tag(pass, point, ICON_WARNING " You would fall", blink ? theme->text : theme->danger);
        return;
    }
    int32_t percent = (cost * 100 + island->plate_count / 2) / island->plate_count;
    Words land = words_format("%s -%d%%", starves ? ICON_WARNING ICON_LAND : ICON_LAND, percent);
    if (cut->enemies > 0) {
        draw_tag(pass, point,
                 words_format(ACCENT ICON_SKULL " %d  " ACCENT "%s", cut->enemies, land.text).text,
                 starves ? theme->danger : theme->gold);
    } else {
        draw_tag(pass, point, land.text, starves ? theme->danger : theme->rim);
    }
}

/* A chunk that outlasts its chasm will not fall, and gets no countdown. */
static void draw_countdown(const HudPass *pass, int32_t slot, PlateSet chunk,
                           const PlateLife *life) {
    bool holds = life->until - life->since > ticks_of_ms(pass->match->rules.ground.chasm_ms);
    int32_t tenths = int_max(life->until - pass->state->now + 5, 0) / (TICKS_PER_SECOND / 10);
    Point point = scene_project(pass->scene, ground_centre(&pass->match->island, chunk), 0);
    if (!HUD_ITEM(pass, ITEM_COUNTDOWN + slot, holds ? -1 : tenths, point.x, point.y,
                  pass->field.top, pass->field.bottom)) {
        return;
    }
    if (holds) {
        draw_tag(pass, point, "Too big to fall", pass->words.theme->rim);
    } else {
        draw_tag(pass, point, words_format(ICON_WARNING " %d.%d", tenths / 10, tenths % 10).text,
                 pass->words.theme->danger);
    }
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

static const char *catch_name(int32_t enemies) {
    static const char *const NAMES[] = {
        "", "", "Double", "Triple", "Rockfall", "Rockfall", "Landslide", "Landslide", "Avalanche"};
    return NAMES[int_clamp(enemies, 0, COUNT_OF(NAMES) - 1)];
}

static void draw_catch(const HudPass *pass) {
    const Catch *caught = &pass->state->last_catch;
    if (!hud_recent(pass, caught->at, CATCH_TICKS)) {
        return;
    }
    const Pen *pen = &pass->words;
    int32_t rise = int_clamp((pass->state->now - caught->at) / 2, 0, CATCH_RISE);
    Point point = scene_project(pass->scene, caught->centre, 0);
    point.y -= rise * pen->scale * SUBPIXEL;
    if (!HUD_ITEM(pass, ITEM_CATCH, caught->enemies, caught->points, point.x, point.y,
                  pass->field.top, pass->field.bottom)) {
        return;
    }
    const Theme *theme = pen->theme;
    Words points = words_format("+%s", words_number(caught->points).text);
    Words name = {0};
    if (caught->enemies > 1) {
        name = words_format("%s " ICON_TIMES "%d", catch_name(caught->enemies), caught->enemies);
    }
    int32_t width = int_max(pen_text_width(pen, points.text, FACE_BOLD),
                            pen_text_width(pen, name.text, FACE_BOLD));
    Rect box = place(pass, point, width + 2, 2 * FONT_HEIGHT + 1);
    pen_text(
        pen, rect_centre_x(box), box.top + 1, name.text,
        (TextStyle){theme->text, theme->text_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
    pen_text(
        pen, rect_centre_x(box), box.top + 10, points.text,
        (TextStyle){theme->gold, theme->gold_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
}

void hud_draw_labels(const HudPass *pass) {
    draw_catch(pass);
    draw_countdowns(pass);
    draw_cost(pass);
}
