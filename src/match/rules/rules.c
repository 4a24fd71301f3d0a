#include "match/rules.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "match/rules/modifier_text.h"
#include "match/rules/puzzle_text.h"
#include "match/rules/rule_table.h"
#include "match/rules/wave_text.h"
#include "match/ruleset.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

int32_t rules_island_count(const Rules *rules) {
    int32_t count = ISLAND_COUNT;
    while (count > 1 && rules->islands[count - 1].recipe.plates_min == 0) {
        count--;
    }
    return count;
}

int32_t rules_wave_count(const IslandRules *island) {
    int32_t count = 0;
    while (count < WAVE_MAX && island->waves[count].pack_count > 0) {
        count++;
    }
    return count;
}

static const void *value_in(const Rules *rules, RuleSection section, const RuleKey *key) {
    return (const char *)rules + section.offset + key->offset;
}

static bool set_value(void *place, const RuleKey *key, Slice value, Error *error) {
    if (key->type == RULE_WAVE) {
        return wave_text_read(value, place, error);
    }
    if (key->type == RULE_MODIFIER) {
        return modifier_text_read(value, place, error);
    }
    if (key->type >= RULE_PLATES) {
        return puzzle_text_read(key, value, place, error);
    }
    int64_t number = 0;
    int64_t high = key->type == RULE_SEED ? (int64_t)UINT32_MAX : key->high;
    if (!slice_number(value, key->name, key->low, high, &number, error)) {
        return false;
    }
    *(uint32_t *)place = (uint32_t)number;
    return true;
}

/* Returns the value's offset in Rules, or -1 on an error. */
static int32_t set(Rules *rules, Slice section_name, Slice key_name, Slice value, Error *error) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        RuleSection section = rule_section(i);
        if (!slice_is(section_name, section.name)) {
            continue;
        }
        for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
            size_t offset = section.offset + key->offset;
            if (slice_is(key_name, key->name)) {
                return set_value((char *)rules + offset, key, value, error) ? (int32_t)offset : -1;
            }
        }
        error_set(error, "[%s] has no rule \"%.*s\"", section.name, (int)key_name.length,
                  key_name.start);
        return -1;
    }
    if (section_name.length == 0) {
        error_set(error, "\"%.*s\" needs a section above it, such as [player]",
                  (int)key_name.length, key_name.start);
    } else {
        error_set(error, "there is no section [%.*s]", (int)section_name.length,
                  section_name.start);
    }
    return -1;
}

bool rules_set(Rules *rules, Slice name, Slice value, Error *error) {
    const char *dot = memchr(name.start, '.', (size_t)name.length);
    int32_t split = dot ? (int32_t)(dot - name.start) : 0;
    Slice key = dot ? (Slice){dot + 1, name.length - split - 1} : name;
    return set(rules, (Slice){name.start, split}, key, value, error) >= 0;
}

/* Looks for two values of an island that conflict. Returns the value to blame, or NULL. */
static const void *find_conflict(const Rules *rules, const void **other, Error *error) {
    for (int32_t number = 1; number <= rules_island_count(rules); number++) {
        const IslandRules *island = &rules->islands[number - 1];
        const IslandRecipe *recipe = &island->recipe;
        const char *name = level_of(number)->section;
        int32_t count = rules_wave_count(island);
        if (recipe->plates_min > recipe->plates_max) {
            error_set(error, "%s.plates_min is %d, and must be from %d to plates_max, which is %d",
                      name, (int)recipe->plates_min, RECIPE_PLATES_MIN, (int)recipe->plates_max);
            *other = &recipe->plates_max;
            return &recipe->plates_min;
        }
        for (int32_t i = count; i < WAVE_MAX; i++) {
            if (count == 0 || island->waves[i].pack_count > 0) {
                error_set(error, "%s.wave%d must have a pack: waves start at 1 and leave no gap",
                          name, (int)count + 1);
                *other = &island->waves[i];
                return &island->waves[count];
            }
        }
    }
    return NULL;
}

int32_t rules_first_wave_with(const IslandRules *island, int32_t kind) {
    for (int32_t wave = 0; wave < WAVE_MAX; wave++) {
        for (int32_t pack = 0; pack < island->waves[wave].pack_count; pack++) {
            if (island->waves[wave].packs[pack].counts[kind] > 0) {
                return wave + 1;
            }
        }
    }
    return 0;
}

static bool a_modifier_calls(const Rules *rules, int32_t kind) {
    RuleSection section = rule_section(SECTION_EXPEDITION);
    bool called = false;
    for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
        const Modifier *modifier = value_in(rules, section, key);
        for (int32_t i = 0; key->type == RULE_MODIFIER && i < modifier->change_count; i++) {
            Change change = modifier->changes[i];
            called |= change.section == CHANGE_EACH_WAVE && change.key == kind;
        }
    }
    return called;
}

static bool is_in_play(const Rules *rules, int32_t section) {
    if (section < SECTION_FIRST_ENEMY || section >= SECTION_FIRST_LEVEL) {
        return section < SECTION_FIRST_LEVEL + rules_island_count(rules);
    }
    bool called = a_modifier_calls(rules, section - SECTION_FIRST_ENEMY);
    for (int32_t i = 0; i < ISLAND_COUNT && !called; i++) {
        called = rules_first_wave_with(&rules->islands[i], section - SECTION_FIRST_ENEMY) > 0;
    }
    return called;
}

bool rules_check(const Rules *rules, Error *error) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        RuleSection section = rule_section(i);
        if (!is_in_play(rules, i)) {
            continue;
        }
        for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
            const int32_t *value = value_in(rules, section, key);
            if (key->type == RULE_NUMBER && (*value < key->low || *value > key->high)) {
                return error_set(error, "%s.%s is %d, and must be from %d to %d", section.name,
                                 key->name, (int)*value, (int)key->low, (int)key->high);
            }
        }
    }
    const void *other = NULL;
    return !find_conflict(rules, &other, error);
}

typedef struct {
    Rules rules;
    int32_t lines[sizeof(Rules) / sizeof(int32_t)]; /* where each value was set; 0 if it was not */
} Reading;

static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    Reading *reading = user;
    int32_t offset = set(&reading->rules, entry->section, entry->key, entry->value, error);
    if (offset < 0) {
        return false;
    }
    int32_t *line = &reading->lines[(size_t)offset / sizeof(int32_t)];
    if (*line != 0) {
        return error_set(error, "%.*s was already set on line %d", (int)entry->key.length,
                         entry->key.start, (int)*line);
    }
    *line = entry->line;
    return true;
}

static int32_t line_of(const Reading *reading, const void *value) {
    return reading->lines[(const int32_t *)value - (const int32_t *)&reading->rules];
}

bool rules_read(Rules *rules, Text text, Error *error) {
    Reading reading = {.rules = *rules};
    if (!ini_text_read(text, take_entry, &reading, error)) {
        return false;
    }
    const void *other = NULL;
    const void *value = find_conflict(&reading.rules, &other, error);
    if (value) {
        int32_t line = line_of(&reading, value);
        return error_locate(error, text.name, line != 0 ? line : line_of(&reading, other));
    }
    if (!rules_check(&reading.rules, error)) {
        return error_locate(error, text.name, 0);
    }
    *rules = reading.rules;
    return true;
}

void rules_built_in(Rules *rules) {
    ruleset_load(rules, RULESET_NEWEST);
}

void rules_each(const Rules *rules, RuleVisitor *visit, void *user) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        RuleSection section = rule_section(i);
        for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
            const void *place = value_in(rules, section, key);
            char name[RULE_NAME_SIZE];
            char value[RULE_VALUE_SIZE] = "";
            if (key->type == RULE_WAVE) {
                wave_text_write(place, value);
            } else if (key->type == RULE_MODIFIER) {
                modifier_text_write(place, value);
            } else if (key->type >= RULE_PLATES) {
                puzzle_text_write(key, place, value);
            } else if (*(const uint32_t *)place != 0) {
                snprintf(value, sizeof value, "%" PRIu32, *(const uint32_t *)place);
            }
            if (value[0] != 0) {
                snprintf(name, sizeof name, "%s.%s", section.name, key->name);
                visit(user, name, value);
            }
        }
    }
}

/* A sum, so that the table's order does not matter. */
static void add_to_digest(void *user, const char *name, const char *value) {
    *(uint64_t *)user += XXH64(value, strlen(value), XXH64(name, strlen(name), 0));
}

uint64_t rules_digest(const Rules *rules) {
    uint64_t digest = 0;
    rules_each(rules, add_to_digest, &digest);
    return digest;
}

bool rules_official(const Rules *rules) {
    char digest[17];
    snprintf(digest, sizeof digest, "%016" PRIx64, rules_digest(rules));
    Lines lines;
    Slice line;
    Error error;
    bool readable = lines_open(&lines, data_file("rules-official.txt"), &error);
    while (readable && lines_next(&lines, &line)) {
        if (slice_is(slice_word(&line), digest)) {
            return true;
        }
    }
    return false;
}

bool rules_may_set_bests(const Rules *rules) {
    if (rules_official(rules)) {
        return true;
    }
    Rules built_in;
    rules_built_in(&built_in);
    return rules_digest(rules) == rules_digest(&built_in);
}
