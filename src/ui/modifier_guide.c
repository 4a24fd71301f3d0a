#include "ui/modifier_guide.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "ui/labels.h"

#include <stdio.h>

typedef struct {
    const char *name;
    ModifierGuide guide;
} GuideReader;

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    GuideReader *reader = user;
    bool is_title = slice_is(entry->key, "title");
    if (!is_title && !slice_is(entry->key, "text")) {
        return error_set(error, "the keys are title and text");
    }
    if (slice_is(entry->section, reader->name) && is_title) {
        reader->guide.title = string_format("%.*s", (int)entry->value.length, entry->value.start);
    } else if (slice_is(entry->section, reader->name)) {
        snprintf(reader->guide.text, sizeof reader->guide.text, "%.*s", (int)entry->value.length,
                 entry->value.start);
        accent_starred_words(reader->guide.text);
    }
    return true;
}

ModifierGuide modifier_guide(const Modifier *modifier) {
    GuideReader reader = {modifier->name, {.title = string_of(modifier->name)}};
    Error error;
    data_require(ini_text_read(data_file("modifiers.ini"), read_entry, &reader, &error), &error);
    return reader.guide;
}

ModifierGuide twist_guide(const Match *match, const Journey *journey) {
    return journey->twist == 0
               ? (ModifierGuide){0}
               : modifier_guide(&match->given_rules.expedition.twists[journey->twist - 1]);
}
