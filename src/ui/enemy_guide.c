#include "ui/enemy_guide.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "base/integer.h"
#include "scene/biome.h"
#include "ui/font.h"

#include <stdio.h>
#include <string.h>

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    static const char *const KEYS[] = {"title", "text", "advice", "advice_slamming", "advice_free"};
    EnemyGuide *guide = user;
    char *places[COUNT_OF(KEYS)] = {guide->title, guide->text, guide->advice[ADVICE_USUAL],
                                    guide->advice[ADVICE_SLAMMING], guide->advice[ADVICE_FREE]};
    int32_t key = 0;
    if (!slice_choice(entry->key, "a key", KEYS, COUNT_OF(KEYS), &key, error)) {
        return false;
    }
    char *text = places[key];
    /* The icon has the same name as the resting model. */
    int length = text == guide->text ? 0
                                     : snprintf(text, GUIDE_TEXT_SIZE, ICON_NAMED("%s") " ",
                                                guide->resting_model.text);
    snprintf(text + length, (size_t)(GUIDE_TEXT_SIZE - length), "%.*s", (int)entry->value.length,
             entry->value.start);
    for (char *star = strchr(text, '*'); star; star = strchr(star, '*')) {
        *star = ACCENT[0];
    }
    return true;
}

EnemyGuide enemy_guide(EnemyKind kind) {
    EnemyGuide guide = {.resting_model = string_of(ENEMY_NAMES[kind]),
                        .acting_model = enemy_acting_model(kind)};
    Text file = data_file(string_format("enemies/%s.ini", ENEMY_NAMES[kind]).text);
    Error error;
    data_require(ini_text_read(file, read_entry, &guide, &error), &error);
    return guide;
}
