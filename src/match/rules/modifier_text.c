#include "match/rules/modifier_text.h"

#include "match/enemies/ability.h"
#include "match/rules/rule_table.h"

#include <stdio.h>

enum { AMOUNT_MAX = 600000 };

static const char EACH_WAVE[] = "each_wave";

static bool read_name(Slice word, Modifier *modifier, Error *error) {
    bool plain = word.length > 0 && word.length < MODIFIER_NAME_SIZE;
    for (int32_t i = 0; plain && i < word.length; i++) {
        char letter = (char)(word.start[i] == '_' ? '_' : word.start[i] | ' ');
        modifier->name[i] = letter;
        plain = letter == '_' || (letter >= 'a' && letter <= 'z');
    }
    return plain || error_set(error, "\"%.*s\" is no name: begin with 1 to %d letters",
                              (int)word.length, word.start, MODIFIER_NAME_SIZE - 1);
}

static const char *section_name(int32_t section) {
    if (section == CHANGE_EACH_WAVE) {
        return EACH_WAVE;
    }
    return section == SECTION_FIRST_LEVEL ? "island" : rule_section(section).name;
}

/* An island's shape must be known before its twist is, because the player is shown its map. */
static bool can_change(int32_t section, const RuleKey *key) {
    return key->type == RULE_NUMBER &&
           (section != SECTION_FIRST_LEVEL || key->offset >= sizeof(IslandRecipe));
}

static bool read_target(Slice word, Change *change, Error *error) {
    Slice name = word;
    Slice section = slice_part(&name, '.');
    int32_t kind = slice_find(name, ENEMY_NAMES, ENEMY_KIND_COUNT);
    if (slice_is(section, EACH_WAVE) && kind >= 0 && !ENEMY_ABILITIES[kind]->strides) {
        *change = (Change){CHANGE_EACH_WAVE, (int16_t)kind, 0};
        return true;
    }
    for (int32_t i = 0; i <= SECTION_FIRST_LEVEL; i++) {
        RuleSection table = rule_section(i);
        for (int32_t key = 0; slice_is(section, section_name(i)) && key < table.key_count; key++) {
            if (slice_is(name, table.keys[key].name) && can_change(i, &table.keys[key])) {
                *change = (Change){(int16_t)i, (int16_t)key, 0};
                return true;
            }
        }
    }
    return error_set(error, "\"%.*s\" is no number that can be changed, such as player.lives",
                     (int)word.length, word.start);
}

static bool read_amount(Slice word, Change *change, Error *error) {
    bool plus = word.length > 0 && word.start[0] == '+';
    if (!plus && (word.length == 0 || word.start[0] != '-')) {
        return error_set(error, "each change needs an amount with a sign, such as +1 or -500");
    }
    bool enemies = change->section == CHANGE_EACH_WAVE;
    return slice_int32((Slice){word.start + plus, word.length - plus}, "the amount",
                       enemies ? 0 : -AMOUNT_MAX, enemies ? PACK_ENEMY_MAX : AMOUNT_MAX,
                       &change->amount, error);
}

bool modifier_text_read(Slice text, Modifier *modifier, Error *error) {
    Modifier read = {0};
    if (slice_is(text, "none")) {
        *modifier = read;
        return true;
    }
    if (!read_name(slice_word(&text), &read, error)) {
        return false;
    }
    for (Slice word = slice_word(&text); word.length > 0; word = slice_word(&text)) {
        if (read.change_count == MODIFIER_CHANGE_MAX) {
            return error_set(error, "%s may make %d changes at most", read.name,
                             MODIFIER_CHANGE_MAX);
        }
        Change *change = &read.changes[read.change_count++];
        if (!read_target(word, change, error) || !read_amount(slice_word(&text), change, error)) {
            return false;
        }
    }
    *modifier = read;
    return true;
}

void modifier_text_write(const Modifier *modifier, char text[RULE_VALUE_SIZE]) {
    int32_t length = snprintf(text, RULE_VALUE_SIZE, "%s", modifier->name);
    for (int32_t i = 0; i < modifier->change_count; i++) {
        Change change = modifier->changes[i];
        const char *key = change.section == CHANGE_EACH_WAVE
                              ? ENEMY_NAMES[change.key]
                              : rule_section(change.section).keys[change.key].name;
        length += snprintf(text + length, (size_t)(RULE_VALUE_SIZE - length), "%s %s.%s %+d",
                           i > 0 ? "," : "", section_name(change.section), key, (int)change.amount);
    }
}
