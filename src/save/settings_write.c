#include "save/settings_format.h"

#include <string.h>

static void write_value(const Settings *settings, int32_t key, Buffer *out) {
    if (key < SETTING_COUNT) {
        buffer_print(out, "%s", settings_text(settings, (Setting)key).text);
    } else if (key == SETTINGS_KEY_HOST) {
        buffer_print(out, "%s", settings->livesplit_host);
    } else if (key == SETTINGS_KEY_RUNNER) {
        buffer_print(out, "\"%s\"", settings->runner.text);
    } else if (key == SETTINGS_KEY_VERSION) {
        buffer_print(out, "%d", SETTINGS_VERSION);
    } else {
        const Control *list = settings->bindings.controls[key - SETTINGS_KEY_FIRST_ACTION];
        buffer_print(out, "%s", list[0] ? control_name(list[0]).text : "none");
        for (int32_t i = 1; i < BINDING_MAX && list[i]; i++) {
            buffer_print(out, " %s", control_name(list[i]).text);
        }
    }
}

static void write_line(const Settings *settings, int32_t key, const char *ending, Buffer *out) {
    buffer_print(out, "%s = ", settings_key_name(key));
    write_value(settings, key, out);
    buffer_print(out, "%s", ending);
}

static void write_help(const SettingInfo *info, Buffer *out) {
    buffer_print(out, "# %s:", info->help);
    for (int32_t i = 0; info->words && i <= info->high; i++) {
        buffer_print(out, "%s %s", i == 0 ? "" : ",", info->words[i]);
    }
    if (!info->words) {
        buffer_print(out, " %d to %d", info->low, info->high);
    }
    buffer_print(out, "\n");
}

static void write_group(const Settings *settings, SettingGroup group, Buffer *out) {
    buffer_print(out, "\n[%s]\n", setting_group_label(group));
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting_info(setting)->group != group) {
            continue;
        }
        write_help(setting_info(setting), out);
        write_line(settings, (int32_t)setting, "\n", out);
        if (setting == SETTING_LIVESPLIT_PORT) {
            write_line(settings, SETTINGS_KEY_HOST, "\n", out);
        }
    }
    if (group == GROUP_RUNNING) {
        buffer_print(out, "# Your name, which goes into every replay that you record\n");
        write_line(settings, SETTINGS_KEY_RUNNER, "\n", out);
    }
}

Buffer settings_write(const Settings *settings) {
    Buffer out = {0};
    buffer_print(&out, "# Faultwarden's settings. A missing one takes its default. To start\n"
                       "# afresh, delete this file and settings.bak.\n");
    write_line(settings, SETTINGS_KEY_VERSION, "\n", &out);
    for (SettingGroup group = 0; group < GROUP_COUNT; group++) {
        write_group(settings, group, &out);
    }
    buffer_print(&out, "\n[Bindings]\n# Keys go by position, and are named as on a US keyboard.\n");
    for (int32_t key = SETTINGS_KEY_FIRST_ACTION; key < SETTINGS_KEY_COUNT; key++) {
        write_line(settings, key, "\n", &out);
    }
    return out;
}

typedef struct {
    SettingsReading found;
    Settings wanted;
    bool due[SETTINGS_KEY_COUNT]; /* These keys are still to be written. */
} Edit;

static bool same_controls(const Bindings *a, const Bindings *b, int32_t action) {
    return memcmp(a->controls[action], b->controls[action], sizeof *a->controls) == 0;
}

/* An upgrade depends on all the bindings, so the first change to one writes its result down. */
static void plan_bindings(Edit *edit, const Bindings *before, const Bindings *after) {
    Bindings *wanted = &edit->wanted.bindings;
    *wanted = edit->found.settings.bindings;
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        if (!same_controls(before, after, action)) {
            memcpy(wanted->controls[action], after->controls[action], sizeof *after->controls);
        }
    }
    if (memcmp(wanted, &edit->found.settings.bindings, sizeof *wanted) == 0) {
        return;
    }
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        edit->due[SETTINGS_KEY_FIRST_ACTION + action] =
            !same_controls(wanted, &edit->found.literal, action);
    }
    int32_t lure = SETTINGS_KEY_FIRST_ACTION + ACTION_LURE;
    edit->due[lure] |= !edit->found.values[lure].start;
    edit->due[SETTINGS_KEY_VERSION] = edit->found.version < SETTINGS_VERSION;
}

static void plan(Edit *edit, const Settings *before, const Settings *after) {
    const Settings *found = &edit->found.settings;
    edit->wanted = *after;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        int32_t value = after->values[setting];
        edit->due[setting] = value != before->values[setting] && value != found->values[setting];
    }
    edit->due[SETTINGS_KEY_HOST] = strcmp(after->livesplit_host, before->livesplit_host) != 0;
    edit->due[SETTINGS_KEY_RUNNER] = strcmp(after->runner.text, before->runner.text) != 0;
    plan_bindings(edit, &before->bindings, &after->bindings);
}

/* Copies the text with the new values in the places of the old. Returns where it stopped. */
static const char *replace_values(Edit *edit, const char *next, Buffer *out) {
    for (;;) {
        int32_t first = -1;
        const Slice *values = edit->found.values;
        for (int32_t key = 0; key < SETTINGS_KEY_COUNT; key++) {
            if (edit->due[key] && values[key].start &&
                (first < 0 || values[key].start < values[first].start)) {
                first = key;
            }
        }
        if (first < 0) {
            return next;
        }
        buffer_append(out, next, (size_t)(values[first].start - next));
        write_value(&edit->wanted, first, out);
        next = values[first].start + values[first].length;
        if (values[first].length == 0) {
            buffer_print(out, " "); /* A comment may follow at once, and needs a blank before it. */
        }
        edit->due[first] = false;
    }
}

/* Each new line starts with its line ending, because it follows the end of another line. */
static void add_lines(const Edit *edit, const char *ending, Buffer *out) {
    bool in_bindings = edit->found.ends_in_bindings;
    for (int32_t key = 0; key < SETTINGS_KEY_COUNT; key++) {
        if (!edit->due[key]) {
            continue;
        }
        buffer_print(out, "%s", out->size > 0 ? ending : "");
        if (key >= SETTINGS_KEY_FIRST_ACTION && !in_bindings) {
            buffer_print(out, "%s[Bindings]%s", ending, ending);
            in_bindings = true;
        }
        write_line(&edit->wanted, key, "", out);
    }
}

Buffer settings_edit(Text text, const Settings *before, const Settings *after) {
    Edit edit = {0};
    Error ignored;
    settings_read(&edit.found, text, NULL, &ignored);
    plan(&edit, before, after);

    Buffer out = {0};
    const char *end = text.bytes + text.size;
    const char *next = replace_values(&edit, text.bytes, &out);
    /* New lines follow the last good line, where their section is known. */
    const char *split = edit.found.last_value.start ? edit.found.last_value.start : end;
    while (split < end && *split != '\r' && *split != '\n') {
        split++;
    }
    buffer_append(&out, next, (size_t)(split - next));
    add_lines(&edit, memchr(text.bytes, '\r', text.size) ? "\r\n" : "\n", &out);
    buffer_append(&out, split, (size_t)(end - split));
    return out;
}
