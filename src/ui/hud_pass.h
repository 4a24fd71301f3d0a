/* What the HUD's parts share while one frame is drawn. */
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

/* The rows that the meters take at the top and in the bottom corners, in their own pen's pixels. */
enum { METERS_TOP = 23, METERS_BOTTOM = 23, METERS_CORNER = 54, METERS_WIDTH_MIN = 210 };

typedef struct {
    UiCanvas meters; /* large text enlarges these only where they then still fit */
    UiCanvas words;
    const Scene *scene;
    const Match *match;
    const MatchState *state;
    bool blink;   /* on and off a few times a second; never on when flashes are off */
    bool flashes; /* whether they are allowed */
    Rect field;   /* on `words`: where labels over the island may go */
} HudPass;

/* Names an item by the numbers that its shapes depend on. True when they must be drawn. */
#define HUD_ITEM(pass, item, ...)                                                                  \
    stage_item((pass)->words.stage, SCENE_ITEM_COUNT + (item), LAYER_OVERLAY,                      \
               (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}))

/* Whether `stamp` was set within the last `ticks`. */
static inline bool hud_recent(const HudPass *pass, Stamp stamp, int32_t ticks) {
    return stamp != 0 && pass->state->now - stamp < ticks;
}

void hud_draw_meters(const HudPass *pass);

/* Both take the room that they use out of pass->field. */
void hud_draw_banners(HudPass *pass);
void hud_draw_message(HudPass *pass);

void hud_draw_labels(const HudPass *pass);
