#include "save/settings.h"

#include "base/integer.h"

#include <stdio.h>

static const char *const SWITCH[] = {"off", "on"};
static const char *const SCALES[] = {"auto", "1", "2", "3", "4", "5", "6", "7", "8"};
static const char *const PRESENTERS[] = {"auto", "surface", "texture"};

#define NUMBER(low, high, standard, step) low, high, standard, step, NULL
#define CHOICE(words, standard) 0, COUNT_OF(words) - 1, standard, 1, words
#define ON CHOICE(SWITCH, 1)
#define OFF CHOICE(SWITCH, 0)

static const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_EFFECTS_VOLUME] = {GROUP_SOUND, "effects", "Effects", "Volume of the game's sounds",
                                NUMBER(0, 10, 8, 1)},
    [SETTING_MUSIC_VOLUME] = {GROUP_SOUND, "music", "Music", "Volume of the tunes",
                              NUMBER(0, 10, 7, 1)},
    [SETTING_FULL_SCREEN] = {GROUP_DISPLAY, "full_screen", "Full screen", "Fill the whole screen",
                             OFF},
    [SETTING_SCALE] = {GROUP_DISPLAY, "scale", "Pixel size", "Larger pixels are less work",
                       CHOICE(SCALES, 0)},
    [SETTING_PRESENTER] = {GROUP_DISPLAY, "presenter", "Presenter",
                           "Texture uses the graphics card", CHOICE(PRESENTERS, PRESENTER_AUTO)},
    [SETTING_BATTERY] = {GROUP_DISPLAY, "battery_mode", "Battery mode", "Draw 30 frames a second",
                         OFF},
    [SETTING_HIGH_CONTRAST] = {GROUP_ACCESS, "high_contrast", "High contrast",
                               "Darker land, brighter actors", OFF},
    [SETTING_SHAKE] = {GROUP_ACCESS, "shake", "Shake", "The picture shakes with a quake", ON},
    [SETTING_FLASHES] = {GROUP_ACCESS, "flashes", "Flashes", "Hits and warnings flash", ON},
    [SETTING_LARGE_TEXT] = {GROUP_ACCESS, "large_text", "Larger text",
                            "Bigger letters where they fit", OFF},
    [SETTING_AUTO_AIM] = {GROUP_CONTROLS, "auto_aim", "Auto-aim", "Strikes take the best safe cut",
                          OFF},
    [SETTING_RUMBLE] = {GROUP_CONTROLS, "rumble", "Rumble", "The controller feels the quakes", ON},
    [SETTING_SWAP_AB] = {GROUP_CONTROLS, "swap_ab", "Swap A and B", "If your A button acts as B",
                         OFF},
    [SETTING_DEAD_ZONE] = {GROUP_CONTROLS, "dead_zone", "Dead zone", "Percent of a stick to ignore",
                           NUMBER(5, 80, 25, 5)},
    [SETTING_SPLITS] = {GROUP_RUNNING, "splits", "Splits", "Times against your best run", OFF},
    [SETTING_INPUT_DISPLAY] = {GROUP_RUNNING, "input_display", "Input display",
                               "Show what is being pressed", OFF},
    [SETTING_GHOST] = {GROUP_RUNNING, "ghost", "Ghost", "Race your best run", OFF},
    [SETTING_READOUT] = {GROUP_RUNNING, "readout", "Checksum", "Show each frame's tick and CRC",
                         OFF},
    [SETTING_LIVESPLIT] = {GROUP_RUNNING, "livesplit", "LiveSplit", "Send splits to its TCP server",
                           OFF},
    [SETTING_LIVESPLIT_PORT] = {GROUP_RUNNING, "livesplit_port", "LiveSplit port",
                                "The port of that server", NUMBER(1, 65535, 16834, 0)},
    [SETTING_LIBRESPLIT] = {GROUP_RUNNING, "libresplit", "LibreSplit",
                            "Send splits to it, on Linux", OFF},
};

const SettingInfo *setting_info(Setting setting) {
    return &SETTINGS[setting];
}

const char *setting_group_label(SettingGroup group) {
    static const char *const LABELS[GROUP_COUNT] = {"Sound", "Display", "Access", "Controls",
                                                    "Speedrun"};
    return LABELS[group];
}

void settings_default(Settings *settings) {
    *settings = (Settings){.livesplit_host = "127.0.0.1"};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings->values[setting] = SETTINGS[setting].standard;
    }
    bindings_default(&settings->bindings);
}

void settings_step(Settings *settings, Setting setting, int32_t direction) {
    const SettingInfo *info = &SETTINGS[setting];
    int32_t value = settings->values[setting] + direction * info->step;
    int32_t count = info->high + 1;
    settings->values[setting] =
        info->words ? (value + count) % count : int_clamp(value, info->low, info->high);
}

SettingText settings_text(const Settings *settings, Setting setting) {
    SettingText text;
    int32_t value = settings->values[setting];
    if (SETTINGS[setting].words) {
        snprintf(text.text, sizeof text.text, "%s", SETTINGS[setting].words[value]);
    } else {
        snprintf(text.text, sizeof text.text, "%d", value);
    }
    return text;
}

InputOptions settings_input(const Settings *settings) {
    return (InputOptions){
        .bindings = &settings->bindings,
        .swap_ab = settings->values[SETTING_SWAP_AB] != 0,
        .dead_zone = settings->values[SETTING_DEAD_ZONE],
    };
}
