/* settings.ini belongs to the player, who may edit it. Each line stands alone: a setting is known
 * by its name in any section, and a bad line spoils no other. Saving changes single values, and
 * leaves every other byte. docs/saves.md describes the file. */
#pragma once

#include "base/buffer.h"
#include "save/settings.h"

enum { SETTINGS_VERSION = 2, SETTINGS_SIZE_MAX = 1 << 20, SETTINGS_WARNING_MAX = 12 };

/* Each warning gives the file, the line and the cause. The last tells how many did not fit. */
typedef struct {
    Error list[SETTINGS_WARNING_MAX];
    int32_t count;
} SettingsWarnings;

/* A key is a Setting, or one of these. */
enum {
    SETTINGS_KEY_HOST = SETTING_COUNT,
    SETTINGS_KEY_RUNNER,
    SETTINGS_KEY_VERSION,
    SETTINGS_KEY_FIRST_ACTION,
    SETTINGS_KEY_COUNT = SETTINGS_KEY_FIRST_ACTION + ACTION_COUNT,
};

const char *settings_key_name(int32_t key);

/* This is what a text says. Its slices point into that text. */
typedef struct {
    Settings settings;
    int32_t version;  /* A text that gives none is of version 1. */
    Bindings literal; /* These are the bindings before settings_upgrade_bindings. */
    Slice
        values[SETTINGS_KEY_COUNT]; /* Each is from the key's last good line, or starts at NULL. */
    Slice last_value;
    bool ends_in_bindings; /* `last_value` stands under [Bindings]. */
} SettingsReading;

/* Reads every good line over the defaults. `warnings` may be NULL. It fails only for UTF-16. */
bool settings_read(SettingsReading *reading, Text text, SettingsWarnings *warnings, Error *error);

/* Returns a whole new file, with a comment on each setting. The caller frees the buffer. */
Buffer settings_write(const Settings *settings);

/* Returns `text` with each value that differs from `before` to `after` set as in `after`. The text
 * must be one that settings_read accepts. The caller frees the buffer. */
Buffer settings_edit(Text text, const Settings *before, const Settings *after);

/* `bindings` holds today's defaults, except for the actions in `listed`, a set of 1 << Action. This
 * finds free controls for a lure that is not listed, and moves the defaults that have moved since
 * `version`. An action keeps every control on a device where the player changed it. */
void settings_upgrade_bindings(Bindings *bindings, uint32_t listed, int32_t version);
