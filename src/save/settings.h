/* These are the player's settings. One table drives the file, the options screen and the tests. */
#pragma once

#include "input/input.h"
#include "replay/runner.h"

/* Libretro states store settings in this order, so add a new one at the end. */
typedef enum {
    SETTING_EFFECTS_VOLUME, /* 0..10 */
    SETTING_MUSIC_VOLUME,   /* 0..10 */
    SETTING_FULL_SCREEN,
    SETTING_SCALE,     /* A frame pixel is this many screen pixels. 0 is automatic. */
    SETTING_PRESENTER, /* Presenter */
    SETTING_BATTERY,   /* The game draws 30 frames a second. */
    SETTING_HIGH_CONTRAST,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_LARGE_TEXT,
    SETTING_AUTO_AIM,
    SETTING_RUMBLE,
    SETTING_SWAP_AB,
    SETTING_DEAD_ZONE, /* percent */
    SETTING_SPLITS,
    SETTING_INPUT_DISPLAY,
    SETTING_GHOST,
    SETTING_READOUT, /* The game shows the tick and the frame's checksum. */
    SETTING_LIVESPLIT,
    SETTING_LIVESPLIT_PORT,
    SETTING_LIBRESPLIT,
    SETTING_COUNT
} Setting;

typedef enum {
    GROUP_SOUND,
    GROUP_DISPLAY,
    GROUP_ACCESS,
    GROUP_CONTROLS,
    GROUP_RUNNING,
    GROUP_COUNT
} SettingGroup;

typedef enum { PRESENTER_AUTO, PRESENTER_SURFACE, PRESENTER_TEXTURE } Presenter;

typedef struct {
    SettingGroup group;
    const char *key, *label, *help;
    int32_t low, high, standard;
    int32_t step;             /* One press adds this. If 0, only the file sets the value. */
    const char *const *words; /* These name 0..high. They are NULL for a number. */
} SettingInfo;

typedef struct {
    int32_t values[SETTING_COUNT]; /* A switch is 0 or 1. */
    char livesplit_host[128];
    RunnerName runner;
    Bindings bindings;
} Settings;

typedef struct {
    char text[12];
} SettingText;

const SettingInfo *setting_info(Setting setting);
const char *setting_group_label(SettingGroup group);

void settings_default(Settings *settings);

/* Applies one press left (-1) or right (+1). Named values wrap; numbers stop at their limits. */
void settings_step(Settings *settings, Setting setting, int32_t direction);

/* Returns the value as the file and the options show it: "on", "auto" or "7". */
SettingText settings_text(const Settings *settings, Setting setting);

/* The result points into `settings`. */
InputOptions settings_input(const Settings *settings);
