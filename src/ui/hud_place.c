#include "ui/hud_place.h"

#include "base/integer.h"
#include "match/enemies/enemy.h"
#include "match/lure.h"

enum {
    PLATE_REACH = ONE_UNIT * 3 / 2, /* from a site to the edge of its plate, roughly */
    HEADROOM = 2 * ONE_UNIT,
    /* A figure counts as filling a square of this size, so that a label moves only now and then. */
    SQUARE = ONE_UNIT,
    FIGURE_REACH = ONE_UNIT * 3 / 2,
    FIGURE_HEIGHT = 3 * ONE_UNIT,
    FIGURE_MAX = ENEMY_MAX + 2,
    FIGURE_HARM = 5000, /* Touching one figure is worse than any other fault of a place. */
    RINGS = 3,
    RING_STEP = 20,   /* pixels */
    BONUS_WIDTH = 72, /* of the meter under the score */
};

Rect hud_place_at(const HudPass *pass, int32_t x, int32_t y, int32_t width, int32_t height) {
    Rect field = pass->field;
    return rect_at(int_max(int_min(x - width / 2, field.right - width), field.left),
                   int_max(int_min(y - height / 2, field.bottom - height), field.top), width,
                   height);
}

static Rect box_around(const HudPass *pass, Vec2 centre, fix16_t reach, fix16_t height) {
    int32_t unit = pass->words.scale * SUBPIXEL;
    Point far = scene_project(pass->scene, vec2_sub(centre, (Vec2){reach, reach}), height);
    Point near = scene_project(pass->scene, vec2_add(centre, (Vec2){reach, reach}), 0);
    return (Rect){far.x / unit, far.y / unit, near.x / unit + 1, near.y / unit + 1};
}

Rect hud_plate_box(const HudPass *pass, int32_t plate) {
    return box_around(pass, pass->match->island.sites[plate], PLATE_REACH, HEADROOM);
}

static Vec2 square_of(Vec2 position) {
    return (Vec2){(position.x & -SQUARE) + SQUARE / 2, (position.z & -SQUARE) + SQUARE / 2};
}

/* Lists the middles of the squares that hold a figure, and returns their number. */
static int32_t list_figures(const MatchState *state, Vec2 squares[FIGURE_MAX]) {
    int32_t count = 0;
    squares[count++] = square_of(state->player.position);
    if (lure_is_lit(state)) {
        squares[count++] = square_of(state->lure.position);
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (enemy_is_alive(&state->enemies[i])) {
            squares[count++] = square_of(state->enemies[i].position);
        }
    }
    return count;
}

static uint32_t hash_plates(uint32_t hash, PlateSet plates) {
    hash = random_hash(hash, (uint32_t)plates.low);
    return random_hash(random_hash(hash, (uint32_t)(plates.low >> 32)), (uint32_t)plates.high);
}

static PlateSet shown_fault(const MatchState *state) {
    return hud_shows_cut(state) ? state->aim.opens : plates_none();
}

int32_t hud_place_key(const HudPass *pass, PlateSet plates) {
    /* One point's projection stands for the camera. */
    Point camera = scene_project(pass->scene, pass->match->island.sites[1], 0);
    uint32_t hash = hash_plates(hash_plates(pass->state->seed, plates), shown_fault(pass->state));
    hash = random_hash(random_hash(hash, (uint32_t)camera.x), (uint32_t)camera.y);
    hash = random_hash(
        hash, (uint32_t)(pass->field.top << 20 | pass->field.bottom << 8 | pass->state->island));
    Vec2 squares[FIGURE_MAX];
    for (int32_t i = list_figures(pass->state, squares) - 1; i >= 0; i--) {
        hash = random_hash(hash, (uint32_t)squares[i].x + ((uint32_t)squares[i].z >> 16));
    }
    return (int32_t)hash;
}

/* A label should keep off these boxes. */
typedef struct {
    Rect land, heart, bonus;
    Rect figures[FIGURE_MAX], fault[PLATE_MAX];
    int32_t figure_count, fault_count;
} Obstacles;

static void find_obstacles(const HudPass *pass, PlateSet plates, Obstacles *found) {
    found->land = RECT_NONE;
    while (plates_any(plates)) {
        found->land = rect_union(found->land, hud_plate_box(pass, plates_take(&plates)));
    }
    found->heart = rect_inset(hud_plate_box(pass, PLATE_HEART), -4, -12);
    found->bonus =
        rect_at(pass->words.width - BONUS_WIDTH, 0, BONUS_WIDTH, THIRD_ROW + FONT_HEIGHT);
    found->fault_count = 0;
    for (PlateSet opens = shown_fault(pass->state); plates_any(opens);) {
        found->fault[found->fault_count++] = hud_plate_box(pass, plates_take(&opens));
    }
    Vec2 squares[FIGURE_MAX];
    found->figure_count = list_figures(pass->state, squares);
    for (int32_t i = 0; i < found->figure_count; i++) {
        found->figures[i] = box_around(pass, squares[i], FIGURE_REACH, FIGURE_HEIGHT);
    }
}

static int32_t overlap(Rect a, Rect b) {
    return rect_touches(a, b) ? rect_area(rect_intersection(a, b)) : 0;
}

static int32_t distance(Rect a, Rect b) {
    return int_abs(rect_centre_x(a) - rect_centre_x(b)) +
           int_abs(a.top + a.bottom - b.top - b.bottom);
}

/* A place is better near the land and away from the heart, where there is sky. The count stops once
 * it reaches `enough`. */
static int32_t harm_of(const Obstacles *obstacles, Rect box, int32_t enough) {
    int32_t harm = overlap(box, obstacles->land) / 2 + 2 * overlap(box, obstacles->heart) +
                   2 * overlap(box, obstacles->bonus) + 5 * distance(box, obstacles->land) -
                   2 * distance(box, obstacles->heart);
    for (int32_t i = 0; i < obstacles->figure_count && harm < enough; i++) {
        int32_t hidden = overlap(box, obstacles->figures[i]);
        harm += hidden > 0 ? FIGURE_HARM + 20 * hidden : 0;
    }
    for (int32_t i = 0; i < obstacles->fault_count && harm < enough; i++) {
        harm += overlap(box, obstacles->fault[i]);
    }
    return harm;
}

Rect hud_place_beside(const HudPass *pass, PlateSet plates, int32_t width, int32_t height) {
    Obstacles obstacles;
    find_obstacles(pass, plates, &obstacles);
    Rect best = RECT_NONE;
    int32_t least = INT32_MAX;
    /* The last ring lies on the edges of the field. */
    for (int32_t ring = 0; ring <= RINGS; ring++) {
        int32_t gap = ring < RINGS ? 1 + ring * RING_STEP : pass->words.width;
        Rect around = rect_inset(obstacles.land, -width / 2 - gap, -height / 2 - gap);
        const int32_t xs[] = {rect_centre_x(around), around.left, around.right};
        const int32_t ys[] = {(around.top + around.bottom) / 2, around.bottom, around.top};
        for (int32_t side = 1; side < 9; side++) {
            Rect box = hud_place_at(pass, xs[side / 3], ys[side % 3], width, height);
            int32_t harm = harm_of(&obstacles, box, least);
            if (harm < least) {
                least = harm;
                best = box;
            }
        }
    }
    return best;
}
