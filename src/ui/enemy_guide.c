#include "ui/enemy_guide.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "base/integer.h"
#include "scene/biome.h"
#include "ui/font.h"
#include "ui/labels.h"

#include <stdio.h>

typedef struct {
    EnemyGuide guide;
    bool herds; /* The section [herding] replaces the texts before it. */
} GuideReader;

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    static const char *const KEYS[] = {"name",   "title",           "text",
                                       "advice", "advice_slamming", "advice_free"};
    GuideReader *reader = user;
    EnemyGuide *guide = &reader->guide;
    char *places[COUNT_OF(KEYS)] = {guide->name,
                                    guide->title,
                                    guide->text,
                                    guide->advice[ADVICE_USUAL],
                                    guide->advice[ADVICE_SLAMMING],
                                    guide->advice[ADVICE_FREE]};
    int32_t key = 0;
    if (!slice_choice(entry->key, "a key", KEYS, COUNT_OF(KEYS), &key, error)) {
        return false;
    }
    if (entry->section.length > 0 && !slice_is(entry->section, "herding")) {
        return error_set(error, "the only section is [herding]");
    }
    if (entry->section.length > 0 && !reader->herds) {
        return true;
    }
    char *text = places[key];
    /* The icon has the same name as the resting model. */
    int length =
        text == guide->text || text == guide->name
            ? 0
            : snprintf(text, GUIDE_TEXT_SIZE, ICON_NAMED("%s") " ", guide->resting_model.text);
    snprintf(text + length, (size_t)(GUIDE_TEXT_SIZE - length), "%.*s", (int)entry->value.length,
             entry->value.start);
    accent_starred_words(text);
    return true;
}

EnemyGuide enemy_guide(const Rules *rules, EnemyKind kind) {
    GuideReader reader = {
        {.resting_model = string_of(ENEMY_NAMES[kind]), .acting_model = enemy_acting_model(kind)},
        rules_have_lure(rules)};
    Text file = data_file(string_format("enemies/%s.ini", ENEMY_NAMES[kind]).text);
    Error error;
    data_require(ini_text_read(file, read_entry, &reader, &error), &error);
    return reader.guide;
}
