/* The options: a page for each group of the settings table. The group is the subject. */
#include "app/screen.h"

#include <ctype.h>

enum { BINDINGS = SETTING_COUNT, SLIDER_STEPS_MAX = 10 };

static void describe_groups(const Screen *screen, Page *page) {
    page->width = 150;
    page->title = string_of("Options");
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        if (!screen->shared->hosted || group_is_hosted(group)) {
            page_button(page, group, setting_group_label((SettingGroup)group));
        }
    }
}

static Route choose_group(Screen *screen, MenuEvent event) {
    (void)screen;
    return (Route){.opens = SCREEN_SETTINGS, .subject = event.id};
}

const ScreenKind OPTIONS_SCREEN = {"options", .describe = describe_groups, .choose = choose_group,
                                   .saved_over = SAVED_OVER_BOTH};

static void describe_settings(const Screen *screen, Page *page) {
    const Shared *shared = screen->shared;
    SettingGroup group = (SettingGroup)screen->subject;
    page->width = 230;
    page->title = string_of(setting_group_label(group));
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        if (info->group != group || info->step == 0) {
            continue;
        }
        SettingText value = settings_text(shared->settings, setting);
        value.text[0] = (char)toupper((unsigned char)value.text[0]);
        bool slider = !info->words && info->low == 0 && info->high == SLIDER_STEPS_MAX;
        Row *row = page_add(page, slider ? ROW_SLIDER : ROW_CHOICE, (int32_t)setting, info->label,
                            value.text);
        row->note = info->help;
        row->level = setting_of(shared, setting);
        row->level_max = info->high;
    }
    if (group == GROUP_CONTROLS && !shared->hosted) {
        page_add(page, ROW_ENTRY, BINDINGS, "Keys and buttons", ICON_RIGHT)->note =
            "Choose what does what.";
    }
}

static Route choose_setting(Screen *screen, MenuEvent event) {
    if (event.id == BINDINGS) {
        return (Route){.opens = SCREEN_BINDINGS};
    }
    settings_step(screen->shared->settings, (Setting)event.id, event.step);
    return STAY;
}

static void serialize_settings(Screen *screen, Serializer *io) {
    serialize_require(io, group_is_hosted(screen->subject));
}

const ScreenKind SETTINGS_SCREEN = {"settings", .describe = describe_settings,
                                    .choose = choose_setting, .saved_over = SAVED_OVER_BOTH,
                                    .serialize = serialize_settings};
