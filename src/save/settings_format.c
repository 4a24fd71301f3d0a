/* settings.ini. People edit it, so a setting is known by its name alone, in any section. */
#include "base/integer.h"
#include "save/format.h"
#include "save/settings.h"

#include <string.h>

static bool read_value(const SettingInfo *info, Slice value, int32_t *number, Error *error) {
    static const char *const SWITCH_WORDS[] = {"no", "yes", "false", "true", "0", "1"};
    if (!info->words) {
        return slice_int32(value, info->key, info->low, info->high, number, error);
    }
    int32_t other_word = slice_find(value, SWITCH_WORDS, COUNT_OF(SWITCH_WORDS));
    if (info->high == 1 && other_word >= 0) {
        *number = other_word % 2;
        return true;
    }
    return slice_choice(value, info->key, info->words, info->high + 1, number, error);
}

static bool read_host(Settings *settings, Slice value, Error *error) {
    static const char ALLOWED[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:%";
    char *host = settings->livesplit_host;
    size_t length = (size_t)value.length;
    memset(host, 0, sizeof settings->livesplit_host);
    if (length < sizeof settings->livesplit_host) {
        memcpy(host, value.start, length);
    }
    return (length > 0 && strspn(host, ALLOWED) == length) ||
           error_set(error, "livesplit_host must be a host name or an address, such as 127.0.0.1");
}

static bool read_binding(Control list[BINDING_MAX], Slice value, Error *error) {
    memset(list, 0, BINDING_MAX * sizeof *list);
    if (slice_is(value, "none")) {
        return true;
    }
    int32_t count = 0;
    for (Slice name = slice_word(&value); name.length > 0; name = slice_word(&value)) {
        if (count == BINDING_MAX) {
            return error_set(error, "an action can have at most %d controls", BINDING_MAX);
        }
        list[count] = control_named(name);
        if (!list[count++]) {
            return error_set(error, "no key or button is called \"%.*s\"", (int)name.length,
                             name.start);
        }
    }
    return true;
}

static bool read_entry(void *data, const IniEntry *entry, Error *error) {
    Settings *settings = data;
    for (Action action = 0; action < ACTION_COUNT && slice_is(entry->section, "bindings");
         action++) {
        if (slice_is(entry->key, action_key(action))) {
            return read_binding(settings->bindings.controls[action], entry->value, error);
        }
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        if (slice_is(entry->key, info->key)) {
            return read_value(info, entry->value, &settings->values[setting], error);
        }
    }
    if (slice_is(entry->key, "livesplit_host")) {
        return read_host(settings, entry->value, error);
    }
    return error_set(error, "there is no setting called \"%.*s\"", (int)entry->key.length,
                     entry->key.start);
}

static void write_setting(const Settings *settings, Setting setting, Buffer *out) {
    const SettingInfo *info = setting_info(setting);
    buffer_print(out, "# %s:", info->help);
    for (int32_t i = 0; info->words && i <= info->high; i++) {
        buffer_print(out, "%s %s", i == 0 ? "" : ",", info->words[i]);
    }
    if (!info->words) {
        buffer_print(out, " %d to %d", info->low, info->high);
    }
    buffer_print(out, "\n%s = %s\n", info->key, settings_text(settings, setting).text);
    if (setting == SETTING_LIVESPLIT_PORT) {
        buffer_print(out, "livesplit_host = %s\n", settings->livesplit_host);
    }
}

static void write_bindings(const Bindings *bindings, Buffer *out) {
    buffer_print(out, "\n[Bindings]\n# Keys go by position, and are named as on a US keyboard.\n");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Control *list = bindings->controls[action];
        buffer_print(out, "%s =", action_key(action));
        for (int32_t i = 0; i < BINDING_MAX && list[i]; i++) {
            buffer_print(out, " %s", control_name(list[i]).text);
        }
        buffer_print(out, "%s\n", list[0] ? "" : " none");
    }
}

static void write_all(const void *data, Buffer *out) {
    const Settings *settings = data;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        SettingGroup group = setting_info(setting)->group;
        if (setting == 0 || group != setting_info(setting - 1)->group) {
            buffer_print(out, "\n[%s]\n", setting_group_label(group));
        }
        write_setting(settings, setting, out);
    }
    write_bindings(&settings->bindings, out);
    buffer_print(out, "\n# Keep this last line: it shows that the file is whole.\n");
}

static void reset(void *data) {
    settings_default(data);
}

const Format SETTINGS_FORMAT = {
    .name = "settings",
    .comment = "# Faultwarden's settings. Edit them while the game is closed; a missing one takes\n"
               "# its default. To start afresh, delete this file and settings.bak.",
    .version = 1,
    .reset = reset,
    .read = read_entry,
    .write = write_all,
};
