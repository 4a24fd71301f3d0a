/* The stage items that the app draws over the standard view. */
#pragma once

#include "input/input.h"
#include "ui/hud.h"

#include <string.h>

typedef enum {
    OVERLAY_PAGE,
    OVERLAY_KEYS,
    OVERLAY_GHOST,
    OVERLAY_STATUS,
    OVERLAY_READOUT,
    OVERLAY_SPLITS,
    OVERLAY_INPUTS,
    OVERLAY_CONTROL_BAR,
    OVERLAY_NOTICE,
    OVERLAY_TOUCH,
    OVERLAY_END = OVERLAY_TOUCH + TOUCH_PART_COUNT,
} Overlay;

_Static_assert(HUD_ITEM_END + OVERLAY_END <= STAGE_ITEM_MAX, "overlays follow the HUD's ids");

/* Calls stage_item for an Overlay. The canvas's scale and theme are added to any cache key. */
static inline bool overlay_item(const UiCanvas *ui, int32_t overlay, const int32_t *key,
                                int32_t count) {
    int32_t whole[STAGE_CACHE_KEY_MAX / sizeof(int32_t)] = {ui->scale * 2 + ui->theme->backed};
    if (key) {
        memcpy(whole + 1, key, (size_t)count * sizeof *key);
    }
    return stage_item(ui->stage, HUD_ITEM_END + overlay, LAYER_OVERLAY, key ? whole : NULL,
                      key ? (size_t)(count + 1) * sizeof *key : 0);
}
