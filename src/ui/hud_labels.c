/* Labels that point at the island: the cost of a cut, countdowns and catches. */
#include "ui/hud_pass.h"

#include "base/integer.h"
#include "match/ground.h"
#include "ui/labels.h"

enum {
    TAG_HEIGHT = 13,
    CATCH_TICKS = 72,
    CATCH_RISE = 8,
    CATCH_HEIGHT = 5 << 16, /* clear of those who are falling */
    PLATE_REACH = 3 << 15,  /* from a site to the edge of its plate, roughly */
    HEADROOM = 2 << 16,
};

static const char TOO_BIG[] = "Too big to fall";

/* A box of this size, centred as near to x, y as the field allows. */
static Rect place_at(const HudPass *pass, int32_t x, int32_t y, int32_t width, int32_t height) {
    Rect field = pass->field;
    return rect_at(int_max(int_min(x - width / 2, field.right - width), field.left),
                   int_max(int_min(y - height / 2, field.bottom - height), field.top), width,
                   height);
}

static Rect place(const HudPass *pass, Point point, int32_t width, int32_t height) {
    int32_t unit = pass->words.scale * SUBPIXEL;
    return place_at(pass, point.x / unit, point.y / unit, width, height);
}

static int32_t tag_width(const HudPass *pass, const char *text) {
    return ui_text_width(&pass->words, text, FACE_PLAIN) + 6;
}

static void draw_tag(const HudPass *pass, Rect box, const char *text, Colour rim) {
    ui_tag(&pass->words, box, rim);
    ui_text(&pass->words, box.left + 3, box.top + 3, text,
            (TextStyle){.colour = pass->words.theme->text});
}

/* What a plate covers on screen, with anyone standing on it. */
static Rect plate_box(const HudPass *pass, int32_t plate) {
    int32_t unit = pass->words.scale * SUBPIXEL;
    Vec2 site = pass->match->island.sites[plate];
    Vec2 reach = {PLATE_REACH, PLATE_REACH};
    Point far = scene_project(pass->scene, vec2_sub(site, reach), HEADROOM);
    Point near = scene_project(pass->scene, vec2_add(site, reach), 0);
    return (Rect){far.x / unit, far.y / unit, near.x / unit + 1, near.y / unit + 1};
}

static int32_t overlap(Rect a, Rect b) {
    return rect_touches(a, b) ? rect_area(rect_intersection(a, b)) : 0;
}

/* Beside the land that would fall: where it hides least of that land, the fault, the player and the
 * heart, and otherwise away from the heart, where there is sky. */
static Rect place_beside(const HudPass *pass, PlateSet plates, int32_t width) {
    Rect land = RECT_NONE;
    while (plates_any(plates)) {
        land = rect_union(land, plate_box(pass, plates_take(&plates)));
    }
    Rect player = rect_inset(plate_box(pass, pass->state->player.plate), -4, -4);
    Rect heart = plate_box(pass, PLATE_HEART);
    int32_t x = rect_centre_x(land);
    int32_t y = (land.top + land.bottom) / 2;
    int32_t below = land.bottom + TAG_HEIGHT / 2 + 1;
    int32_t above = land.top - TAG_HEIGHT / 2 - 1;
    int32_t left = land.left - width / 2 - 1;
    int32_t right = land.right + width / 2 + 1;
    const Point sides[] = {{x, below},    {x, above},     {left, y},     {right, y},
                           {left, below}, {right, below}, {left, above}, {right, above}};
    Rect fault[PLATE_MAX];
    int32_t fault_count = 0;
    for (PlateSet opens = pass->state->aim.opens; plates_any(opens);) {
        fault[fault_count++] = plate_box(pass, plates_take(&opens));
    }
    Rect best = RECT_NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        Rect box = place_at(pass, sides[i].x, sides[i].y, width, TAG_HEIGHT);
        int32_t from_heart =
            int_abs(rect_centre_x(box) - rect_centre_x(heart)) + 2 * int_abs(box.top - heart.top);
        int32_t from_land = int_abs(rect_centre_x(box) - x) + 2 * int_abs(box.top - y);
        int32_t harm = overlap(box, land) / 2 + 2 * overlap(box, player) +
                       2 * overlap(box, rect_inset(heart, -4, -12)) + 2 * (from_land - from_heart);
        for (int32_t plate = 0; plate < fault_count; plate++) {
            harm += overlap(box, fault[plate]);
        }
        if (harm < least) {
            least = harm;
            best = box;
        }
    }
    return best;
}

static void draw_cost(const HudPass *pass) {
    const MatchState *state = pass->state;
    const Cut *cut = &state->aim;
    /* One who stops to aim is also told why nothing would fall. */
    bool futile = !plates_any(cut->lost) && state->player.state == PLAYER_AIMING;
    PlateSet shown = futile ? cut->holds : cut->lost;
    if (!plates_any(shown) || !scene_shows_aim(state)) {
        return;
    }
    const Island *island = &pass->match->island;
    int32_t cost = plates_count(cut->lost);
    bool starves = state->ground.land - cost < state->heart.land_floor;
    bool blink = cut->drops_player && pass->blink;
    /* One point's projection stands for the camera. */
    Point camera = scene_project(pass->scene, island->sites[1], 0);
    if (!HUD_ITEM(pass, ITEM_COST, (int32_t)shown.low, (int32_t)(shown.low >> 32),
                  (int32_t)shown.high, (int32_t)cut->opens.low, (int32_t)(cut->opens.low >> 32),
                  (int32_t)cut->opens.high,
                  futile | cut->drops_player << 1 | starves << 2 | blink << 3, cut->enemies,
                  camera.x, camera.y, (int32_t)state->seed, island->plate_count,
                  state->player.plate, pass->field.top, pass->field.bottom)) {
        return;
    }
    const Theme *theme = pass->words.theme;
    int32_t percent = (cost * 100 + island->plate_count / 2) / island->plate_count;
    ShortString text =
        string_format("%s -%d%%", starves ? ICON_WARNING ICON_LAND : ICON_LAND, percent);
    Colour rim = starves ? theme->danger : cut->enemies > 0 ? theme->gold : theme->rim;
    if (futile) {
        text = string_of(TOO_BIG);
        rim = theme->rim;
    } else if (cut->drops_player) {
        text = string_of(ICON_WARNING " You would fall");
        rim = blink ? theme->text : theme->danger;
    } else if (cut->enemies > 0) {
        text = string_format(ACCENT ICON_SKULL " %d  " ACCENT "%s", cut->enemies, text.text);
    }
    draw_tag(pass, place_beside(pass, shown, tag_width(pass, text.text)), text.text, rim);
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
    const Theme *theme = pass->words.theme;
    ShortString text =
        holds ? string_of(TOO_BIG) : string_format(ICON_WARNING " %d.%d", tenths / 10, tenths % 10);
    draw_tag(pass, place(pass, point, tag_width(pass, text.text), TAG_HEIGHT), text.text,
             holds ? theme->rim : theme->danger);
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
    const UiCanvas *ui = &pass->words;
    int32_t rise = int_clamp((pass->state->now - caught->at) / 2, 0, CATCH_RISE);
    Point point = scene_project(pass->scene, caught->centre, CATCH_HEIGHT);
    point.y -= rise * ui->scale * SUBPIXEL;
    if (!HUD_ITEM(pass, ITEM_CATCH, caught->enemies, caught->points, point.x, point.y,
                  pass->state->player.strike_plate, pass->field.top, pass->field.bottom)) {
        return;
    }
    const Theme *theme = ui->theme;
    ShortString points = caught->points > 0
                             ? string_format("+%s", format_number(caught->points).text)
                             : string_of("Too costly");
    ShortString name = {0};
    if (caught->enemies > 1) {
        name = string_format("%s " ICON_TIMES "%d", catch_name(caught->enemies), caught->enemies);
    }
    int32_t width =
        int_max(ui_text_width(ui, points.text, FACE_BOLD), ui_text_width(ui, name.text, FACE_BOLD));
    Rect box = place(pass, point, width + 2, 2 * FONT_HEIGHT + 1);
    /* Over a near coast is just where the player stands, so it steps aside. */
    Rect player = rect_inset(plate_box(pass, pass->state->player.strike_plate), -2, -10);
    if (rect_touches(box, player)) {
        bool left = rect_centre_x(box) < rect_centre_x(player);
        box = place_at(pass, left ? player.left - width / 2 - 1 : player.right + width / 2 + 1,
                       box.top + FONT_HEIGHT, width + 2, 2 * FONT_HEIGHT + 1);
    }
    ui_text(ui, rect_centre_x(box), box.top + 1, name.text,
            (TextStyle){theme->text, theme->text_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
    ui_text(ui, rect_centre_x(box), box.top + 10, points.text,
            (TextStyle){theme->gold, theme->gold_lower, FACE_BOLD, ALIGN_CENTRE, .outlined = true});
}

void hud_draw_labels(const HudPass *pass) {
    draw_catch(pass);
    draw_countdowns(pass);
    draw_cost(pass);
}
