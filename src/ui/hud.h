/* The HUD draws meters, clocks, the cost of the cut, banners and prompts. It depends only on the
 * match and the scene's projection, and names no device, so its frames can be checksummed. */
#pragma once

#include "scene/scene.h"
#include "ui/ui_canvas.h"

/* The HUD's stage items have ids from SCENE_ITEM_COUNT to just below this. */
enum { HUD_ITEM_END = SCENE_ITEM_COUNT + 64 };
_Static_assert((int)HUD_ITEM_END <= STAGE_ITEM_MAX, "the stage must have the HUD's ids");

/* All zero is the standard view. */
typedef struct {
    bool large_text, high_contrast, no_flashes;
} HudView;

typedef struct Hud Hud;

/* Returns NULL if memory is short. */
Hud *hud_create(int32_t width, int32_t height);
void hud_destroy(Hud *hud);

/* Names the HUD's items, after scene_draw has named the world's. Call stage_forget when `view`
 * changes. */
void hud_draw(Hud *hud, Stage *stage, const Scene *scene, const Match *match, HudView view);

/* Returns the match's prompt, unless the HUD has something more urgent to say in its place. */
Prompt hud_prompt(const Match *match);

/* Returns the panel that shows `prompt`, so that a caller can name a device's buttons above it. */
Rect hud_prompt_box(const UiCanvas *ui, Prompt prompt);
