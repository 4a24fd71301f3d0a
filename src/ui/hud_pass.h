/* The parts of the HUD share these definitions while one frame is drawn. */
#pragma once

#include "ui/hud.h"

enum { COUNTDOWN_MAX = 4, COOLDOWN_COUNT = 3 };

typedef enum {
    ITEM_BACKING,
    ITEM_HEART,
    ITEM_LAND,
    ITEM_WAVE,
    ITEM_WAVE_CLOCK,
    ITEM_SCORE,
    ITEM_SECONDS,
    ITEM_TENTHS,
    ITEM_LIVES,
    ITEM_COOLDOWN,
    ITEM_BANNER = ITEM_COOLDOWN + COOLDOWN_COUNT,
    ITEM_PROMPT,
    ITEM_CATCH,
    ITEM_COST,
    ITEM_COUNTDOWN,
} HudItem;
_Static_assert(SCENE_ITEM_COUNT + ITEM_COUNTDOWN + COUNTDOWN_MAX <= HUD_ITEM_END, "too few ids");

/* The meters take this room at the top and in the bottom corners, in their canvas's pixels. */
enum { METERS_TOP = 23, METERS_BOTTOM = 23, METERS_CORNER = 54, METERS_WIDTH_MIN = 210 };

typedef struct {
    UiCanvas meters; /* Large text enlarges the meters only if they still fit. */
    UiCanvas words;
    const Scene *scene;
    const Match *match;
    const MatchState *state;
    bool blink;   /* This alternates a few times a second, but stays false without flashes. */
    bool flashes; /* This is true if flashes are allowed. */
    Rect field;   /* Labels over the island may go in this part of `words`. */
} HudPass;

/* Names an item, with the given numbers as its cache key. Returns true if it must be drawn. */
#define HUD_ITEM(pass, item, ...)                                                                  \
    stage_item((pass)->words.stage, SCENE_ITEM_COUNT + (item), LAYER_OVERLAY,                      \
               (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}))

/* Returns true if `stamp` was set within the last `ticks`. */
static inline bool hud_recent(const HudPass *pass, Stamp stamp, int32_t ticks) {
    return stamp != 0 && pass->state->now - stamp < ticks;
}

void hud_draw_meters(const HudPass *pass);

/* Both functions remove the room that they use from pass->field. */
void hud_draw_banners(HudPass *pass);
void hud_draw_message(HudPass *pass);

void hud_draw_labels(const HudPass *pass);
