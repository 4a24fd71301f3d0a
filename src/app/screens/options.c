/* The options: a page for each group of the settings table. */
#include "app/app_state.h"

#include "app/snapshot.h"

#include <ctype.h>

enum { BINDINGS = SETTING_COUNT, SLIDER_STEPS_MAX = 10 };

static void describe_groups(const App *app, Page *page) {
    page->width = 150;
    page->title = string_of("Options");
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        if (!app->hosted || app_hosts_group(group)) {
            page_button(page, group, setting_group_label((SettingGroup)group));
        }
    }
}

static void choose_group(App *app, int32_t group, int32_t step) {
    (void)step;
    screen_open(app, SCREEN_SETTINGS, group);
}

const Screen OPTIONS_SCREEN = {"options", .describe = describe_groups, .choose = choose_group};

static void describe_settings(const App *app, Page *page) {
    SettingGroup group = (SettingGroup)app_top(app)->subject;
    page->width = 230;
    page->title = string_of(setting_group_label(group));
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        if (info->group != group || info->step == 0) {
            continue;
        }
        SettingText value = settings_text(app->settings, setting);
        value.text[0] = (char)toupper((unsigned char)value.text[0]);
        bool slider = !info->words && info->low == 0 && info->high == SLIDER_STEPS_MAX;
        Row *row = page_add(page, slider ? ROW_SLIDER : ROW_CHOICE, (int32_t)setting, info->label,
                            value.text);
        row->note = info->help;
        row->level = app_setting(app, setting);
        row->level_max = info->high;
    }
    if (group == GROUP_CONTROLS && !app->hosted) {
        page_add(page, ROW_ENTRY, BINDINGS, "Keys and buttons", ICON_RIGHT)->note =
            "Choose what does what.";
    }
}

static void choose_setting(App *app, int32_t id, int32_t step) {
    if (id == BINDINGS) {
        Device device = input_device(app->input);
        bool held = device == DEVICE_PAD || device == DEVICE_JOYSTICK;
        screen_open(app, SCREEN_BINDINGS, (int32_t)(held ? device : DEVICE_KEYBOARD));
    } else {
        settings_step(app->settings, (Setting)id, step);
        app_settings_changed(app);
    }
}

const Screen SETTINGS_SCREEN = {"settings", .describe = describe_settings,
                                .choose = choose_setting};
