/* The parts of the HUD share these definitions while one frame is drawn. */
#pragma once

#include "ui/hud.h"

enum { COUNTDOWN_MAX = 4, COOLDOWN_COUNT = 4 };

typedef enum {
    ITEM_BACKING,
    ITEM_HEART,
    ITEM_LAND,
    ITEM_WAVE,
    ITEM_WAVE_CLOCK,
    ITEM_BONUS,
    ITEM_SCORE,
    ITEM_SECONDS,
    ITEM_TENTHS,
    ITEM_LIVES,
    ITEM_COOLDOWN,
    ITEM_BANNER = ITEM_COOLDOWN + COOLDOWN_COUNT,
    ITEM_PROMPT,
    ITEM_CATCH,
    ITEM_SHRINE_LOST,
    ITEM_COST,
    ITEM_COUNTDOWN,
} HudItem;
_Static_assert(SCENE_ITEM_COUNT + ITEM_COUNTDOWN + COUNTDOWN_MAX <= HUD_ITEM_END, "too few ids");

/* The meters take this room at the top and in the bottom corners, in their canvas's pixels. */
enum { METERS_TOP = 23, METERS_BOTTOM = 23, METERS_LEFT = 52, METERS_RIGHT = 66 };
enum { METERS_WIDTH_MIN = 210, FIRST_ROW = 3, SECOND_ROW = 13, THIRD_ROW = 24 };

/* A new wave is announced for this long. */
enum { WAVE_NEWS_TICKS = 80 };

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

static inline TextStyle hud_outlined(Colour colour, Typeface face, Align align) {
    return (TextStyle){colour, .face = face, .align = align, .outlined = true};
}

/* Returns how much of `length` stands for `part` of `whole`. That is never 0 while any is left. */
int32_t hud_share(int32_t part, int32_t whole, int32_t length);

/* `inside` is the part of the bar that fills. */
void hud_draw_bar(const UiCanvas *ui, Rect inside, int32_t filled, Colour colour);

/* Returns a foot of the colossus, or NULL if there is none. */
const Enemy *hud_boss(const MatchState *state);

/* True if the player is aiming a strike, or is asked to confirm one. */
static inline bool hud_is_aiming(const MatchState *state) {
    return state->player.state == PLAYER_AIMING || state->player.state == PLAYER_STRIKING ||
           state->prompt == PROMPT_CONFIRM;
}

/* True if the HUD shows what the cut would do. Walking about shows only a cut that would catch. */
static inline bool hud_shows_cut(const MatchState *state) {
    return hud_is_aiming(state) || (state->aim.enemies > 0 && scene_shows_aim(state));
}

/* Returns how many of the plates that `cut` loses would grow back for its enemies. */
int32_t hud_plates_repaid(const Match *match, const Cut *cut);

void hud_draw_meters(const HudPass *pass);
void hud_draw_wave(const HudPass *pass);

/* Both functions remove the room that they use from pass->field. */
void hud_draw_banners(HudPass *pass);
void hud_draw_message(HudPass *pass);

/* Returns the panel that names the buttons while a retry is on offer. */
Rect hud_retry_box(const UiCanvas *ui);

void hud_draw_labels(const HudPass *pass);
void hud_draw_cut(const HudPass *pass);

/* Draws two lines in a box near `beside`. An empty line takes no room. */
void hud_draw_cut_label(const HudPass *pass, PlateSet beside, const ShortString lines[2],
                        Colour second_line, Colour rim);

/* Draws all of a puzzle's HUD while it is being played. */
void hud_draw_puzzle(HudPass *pass);
