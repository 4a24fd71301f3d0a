/* The player's settings. One table drives the file, the options screen and the tests. */
#pragma once

#include "input/input.h"

typedef enum {
    SETTING_EFFECTS_VOLUME, /* 0..10 */
    SETTING_MUSIC_VOLUME,   /* 0..10 */
    SETTING_FULL_SCREEN,
    SETTING_SCALE,     /* screen pixels to a frame pixel; 0 lets the game choose */
    SETTING_PRESENTER, /* Presenter */
    SETTING_BATTERY,   /* draws 30 frames a second */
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
    SETTING_READOUT, /* the tick and the frame's checksum */
    SETTING_LIVESPLIT,
    SETTING_LIVESPLIT_PORT,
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
    int32_t step;             /* of one press in the options; 0 when only the file sets it */
    const char *const *words; /* the names of 0..high, or NULL for a number */
} SettingInfo;

typedef struct {
    int32_t values[SETTING_COUNT]; /* a switch is 0 or 1 */
    char livesplit_host[128];
    Bindings bindings;
} Settings;

typedef struct {
    char text[12];
} SettingText;

const SettingInfo *setting_info(Setting setting);
const char *setting_group_label(SettingGroup group);

void settings_default(Settings *settings);

/* One press left (-1) or right (+1). Named values go round; numbers stop at their ends. */
void settings_step(Settings *settings, Setting setting, int32_t direction);

/* The value as the file and the options show it: "on", "auto", "7". */
SettingText settings_text(const Settings *settings, Setting setting);

/* Points into `settings`. */
InputOptions settings_input(const Settings *settings);
