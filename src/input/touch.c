#include "input/touch.h"

#include "base/integer.h"
#include "input/bindings.h"

/* In hundredths of the frame's shorter side; negative is from the right or the bottom. */
static const struct {
    int32_t x, y, radius;
    Action action;
} PARTS[TOUCH_PART_COUNT] = {
    [TOUCH_STICK] = {18, -27, 12, ACTION_COUNT},    [TOUCH_KNOB] = {18, -27, 5, ACTION_COUNT},
    [TOUCH_STRIKE] = {-14, -26, 11, ACTION_STRIKE}, [TOUCH_RAISE] = {-35, -31, 8, ACTION_RAISE},
    [TOUCH_DASH] = {-10, -48, 8, ACTION_DASH},      [TOUCH_LURE] = {-29, -48, 8, ACTION_LURE},
    [TOUCH_PAUSE] = {-8, 20, 5, ACTION_PAUSE},
};

static bool is_held(const Touch *touch, TouchPart part) {
    for (int32_t i = 0; i < FINGER_MAX; i++) {
        if (touch->fingers[i].down && touch->fingers[i].part == part) {
            return true;
        }
    }
    return false;
}

static Finger *find_finger(Touch *touch, int32_t id) {
    for (int32_t i = 0; i < FINGER_MAX; i++) {
        if (touch->fingers[i].down && touch->fingers[i].id == id) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

static bool is_within(int32_t x, int32_t y, int32_t radius) {
    return (int64_t)x * x + (int64_t)y * y <= (int64_t)radius * radius;
}

TouchCircle touch_circle(const Touch *touch, TouchPart part) {
    int32_t side = int_min(touch->width, touch->height);
    TouchCircle circle = {
        .x = PARTS[part].x * side / 100 + (PARTS[part].x < 0 ? touch->width : 0),
        .y = PARTS[part].y * side / 100 + (PARTS[part].y < 0 ? touch->height : 0),
        .radius = PARTS[part].radius * side / 100,
        .held = is_held(touch, part == TOUCH_KNOB ? TOUCH_STICK : part),
    };
    if (circle.held && part <= TOUCH_KNOB) {
        Point at = part == TOUCH_KNOB ? touch->knob : touch->centre;
        circle.x = at.x;
        circle.y = at.y;
    }
    return circle;
}

/* Thumbs miss, so the small buttons reach a little further than they are drawn, and the rest of
 * each half of the screen is the stick or the strike. */
static TouchPart part_at(const Touch *touch, int32_t x, int32_t y) {
    for (TouchPart part = TOUCH_RAISE; part <= TOUCH_PAUSE; part++) {
        TouchCircle circle = touch_circle(touch, part);
        bool offered = part != TOUCH_LURE || touch->has_lure;
        if (offered && is_within(x - circle.x, y - circle.y, circle.radius * 5 / 4)) {
            return part;
        }
    }
    return x < touch->width / 2 ? TOUCH_STICK : TOUCH_STRIKE;
}

void touch_press(Touch *touch, InputEvent event) {
    touch_lift(touch, event);
    TouchPart part = part_at(touch, event.x, event.y);
    if (is_held(touch, part)) {
        return;
    }
    if (part == TOUCH_STICK) {
        touch->centre = touch->knob = (Point){event.x, event.y};
    }
    for (int32_t i = 0; i < FINGER_MAX; i++) {
        if (!touch->fingers[i].down) {
            touch->fingers[i] = (Finger){true, event.id, part};
            return;
        }
    }
}

/* A thumb that slides past the rim pulls the stick along, so reversing is always a short move. */
void touch_drag(Touch *touch, InputEvent event) {
    const Finger *finger = find_finger(touch, event.id);
    if (!finger || finger->part != TOUCH_STICK) {
        return;
    }
    touch->knob = (Point){event.x, event.y};
    int32_t x = event.x - touch->centre.x;
    int32_t y = event.y - touch->centre.y;
    int32_t radius = touch_circle(touch, TOUCH_STICK).radius;
    if (!is_within(x, y, radius)) {
        Angle angle = angle_of(x, y);
        touch->centre.x = event.x - fix16_mul(angle_cos(angle), radius);
        touch->centre.y = event.y - fix16_mul(angle_sin(angle), radius);
    }
}

void touch_lift(Touch *touch, InputEvent event) {
    Finger *finger = find_finger(touch, event.id);
    if (finger) {
        finger->down = false;
    }
}

uint32_t touch_actions(const Touch *touch) {
    uint32_t actions = 0;
    for (int32_t i = 0; i < FINGER_MAX; i++) {
        if (touch->fingers[i].down && touch->fingers[i].part != TOUCH_STICK) {
            actions |= 1U << PARTS[touch->fingers[i].part].action;
        }
    }
    return actions;
}

bool touch_direction(const Touch *touch, Direction *direction) {
    int32_t x = touch->knob.x - touch->centre.x;
    int32_t y = touch->knob.y - touch->centre.y;
    if (!is_held(touch, TOUCH_STICK) ||
        is_within(x, y, touch_circle(touch, TOUCH_STICK).radius / 4)) {
        return false;
    }
    *direction = direction_nearest(angle_of(x, y));
    return true;
}
