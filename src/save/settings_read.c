#include "base/ini_text.h"
#include "base/integer.h"
#include "save/settings_format.h"

#include <string.h>

const char *settings_key_name(int32_t key) {
    if (key >= SETTINGS_KEY_FIRST_ACTION) {
        return action_key((Action)(key - SETTINGS_KEY_FIRST_ACTION));
    }
    static const char *const OTHERS[] = {"livesplit_host", "runner", "version"};
    _Static_assert(COUNT_OF(OTHERS) == SETTINGS_KEY_FIRST_ACTION - SETTING_COUNT, "one name a key");
    return key < SETTING_COUNT ? setting_info((Setting)key)->key : OTHERS[key - SETTING_COUNT];
}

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
    char host[sizeof settings->livesplit_host] = "";
    size_t length = (size_t)value.length;

    if (length < sizeof host) {
        memcpy(host, value.start, length);
    }
    if (length == 0 || strspn(host, ALLOWED) != length) {
        return error_set(error,
                         "livesplit_host must be a host name or an address, such as 127.0.0.1");
    }
    memcpy(settings->livesplit_host, host, sizeof host);
    return true;
}

static bool read_binding(Control binding[BINDING_MAX], Slice value, Error *error) {
    Control list[BINDING_MAX] = {CONTROL_NONE};
    int32_t count = 0;
    value.length = slice_is(value, "none") ? 0 : value.length;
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
    memcpy(binding, list, sizeof list);
    return true;
}

/* A value that is refused changes nothing. */
static bool read_key(SettingsReading *reading, int32_t key, Slice value, Error *error) {
    Settings *settings = &reading->settings;
    value = slice_unquote(value);
    if (key < SETTING_COUNT) {
        return read_value(setting_info((Setting)key), value, &settings->values[key], error);
    }
    if (key == SETTINGS_KEY_HOST) {
        return read_host(settings, value, error);
    }
    if (key == SETTINGS_KEY_RUNNER) {
        return runner_read(&settings->runner, value, error);
    }
    if (key == SETTINGS_KEY_VERSION) {
        return slice_int32(value, "version", 1, INT32_MAX, &reading->version, error);
    }
    return read_binding(settings->bindings.controls[key - SETTINGS_KEY_FIRST_ACTION], value, error);
}

typedef struct {
    SettingsReading *reading;
    const char *name;
    SettingsWarnings *warnings;
    int32_t bad_count, first_unlisted;
} Reader;

/* `full_screen` names both a switch and an action. The value says which is meant. Where it fits
 * both, as 1 does, or fits neither, the section decides. */
static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    SettingsReading *reading = ((Reader *)user)->reading;
    bool in_bindings = slice_is(entry->section, "bindings");
    bool known = false;
    for (int32_t i = 0; i < SETTINGS_KEY_COUNT; i++) {
        int32_t key = in_bindings ? SETTINGS_KEY_COUNT - 1 - i : i;
        Error other_error;
        if (!slice_is(entry->key, settings_key_name(key))) {
            continue;
        }
        if (read_key(reading, key, entry->value, known ? &other_error : error)) {
            reading->values[key] = reading->last_value = entry->value;
            reading->ends_in_bindings = in_bindings;
            return true;
        }
        known = true;
    }
    return known ? false
                 : error_set(error, "there is no setting called \"%.*s\"", (int)entry->key.length,
                             entry->key.start);
}

static void note_bad_line(void *user, int32_t line, const Error *cause) {
    Reader *reader = user;
    SettingsWarnings *warnings = reader->warnings;
    if (!warnings) {
        return;
    }
    warnings->count = int_min(++reader->bad_count, SETTINGS_WARNING_MAX);
    Error *warning = &warnings->list[warnings->count - 1];
    if (reader->bad_count <= SETTINGS_WARNING_MAX) {
        reader->first_unlisted = line;
        error_set(warning, "Ignoring %s:%d: %s", reader->name, (int)line, cause->message);
    } else {
        error_set(warning, "Ignoring %d more bad lines of %s, from line %d to line %d",
                  (int)(reader->bad_count - SETTINGS_WARNING_MAX + 1), reader->name,
                  (int)reader->first_unlisted, (int)line);
    }
}

bool settings_read(SettingsReading *reading, Text text, SettingsWarnings *warnings, Error *error) {
    *reading = (SettingsReading){.version = 1};
    settings_default(&reading->settings);
    Reader reader = {reading, text.name, warnings, 0, 0};
    if (!ini_text_read_all(text, take_entry, note_bad_line, &reader, error)) {
        return false;
    }
    uint32_t listed = 0;
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        listed |= (uint32_t)(reading->values[SETTINGS_KEY_FIRST_ACTION + action].start != NULL)
                  << action;
    }
    reading->literal = reading->settings.bindings;
    settings_upgrade_bindings(&reading->settings.bindings, listed, reading->version);
    return true;
}
