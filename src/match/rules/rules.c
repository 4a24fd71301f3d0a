#include "match/rules.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "match/rules/rule_table.h"
#include "match/rules/wave_text.h"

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

static const void *value_in(const Rules *rules, const RuleSection *section, const RuleKey *key) {
    return (const char *)rules + section->offset + key->offset;
}

static bool set_value(void *place, const RuleKey *key, Slice value, Error *error) {
    if (key->type == RULE_WAVE) {
        return wave_text_read(value, place, error);
    }
    int64_t number = 0;
    int64_t high = key->type == RULE_SEED ? (int64_t)UINT32_MAX : key->high;
    if (!slice_number(value, key->name, key->low, high, &number, error)) {
        return false;
    }
    *(uint32_t *)place = (uint32_t)number;
    return true;
}

/* Gives the value's offset in Rules, or -1. */
static int32_t set(Rules *rules, Slice section_name, Slice key_name, Slice value, Error *error) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        const RuleSection *section = &RULE_SECTIONS[i];
        if (!slice_is(section_name, section->name)) {
            continue;
        }
        for (const RuleKey *key = section->keys; key < section->keys + section->key_count; key++) {
            size_t offset = section->offset + key->offset;
            if (slice_is(key_name, key->name)) {
                return set_value((char *)rules + offset, key, value, error) ? (int32_t)offset : -1;
            }
        }
        error_set(error, "[%s] has no rule \"%.*s\"", section->name, (int)key_name.length,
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

/* Says what is wrong between an island's values, and which of them to blame. */
static const void *island_fault(const IslandRules *island, int32_t number, const void **other,
                                Error *error) {
    const IslandRecipe *recipe = &island->recipe;
    int32_t count = rules_wave_count(island);
    if (recipe->plates_min > recipe->plates_max) {
        error_set(error,
                  "island%d.plates_min is %d, and must be from %d to plates_max, which is %d",
                  (int)number, (int)recipe->plates_min, RECIPE_PLATES_MIN, (int)recipe->plates_max);
        *other = &recipe->plates_max;
        return &recipe->plates_min;
    }
    for (int32_t i = count; i < WAVE_MAX; i++) {
        if (count == 0 || island->waves[i].pack_count > 0) {
            error_set(error, "island%d.wave%d must have a pack: waves start at 1 and leave no gap",
                      (int)number, (int)count + 1);
            *other = &island->waves[i];
            return &island->waves[count];
        }
    }
    return NULL;
}

static bool is_called(const Rules *rules, int32_t kind) {
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        const WaveRules *waves = rules->islands[i].waves;
        for (const WaveRules *wave = waves; wave < waves + WAVE_MAX; wave++) {
            for (int32_t pack = 0; pack < wave->pack_count; pack++) {
                if (wave->packs[pack].counts[kind] > 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_in_play(const Rules *rules, const RuleSection *section) {
    const void *values = (const char *)rules + section->offset;
    for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        if (values == &rules->enemies[kind]) {
            return is_called(rules, kind);
        }
    }
    for (int32_t i = rules_island_count(rules); i < ISLAND_COUNT; i++) {
        if (values == &rules->islands[i]) {
            return false;
        }
    }
    return true;
}

bool rules_check(const Rules *rules, Error *error) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        const RuleSection *section = &RULE_SECTIONS[i];
        if (!is_in_play(rules, section)) {
            continue;
        }
        for (const RuleKey *key = section->keys; key < section->keys + section->key_count; key++) {
            const int32_t *value = value_in(rules, section, key);
            if (key->type == RULE_NUMBER && (*value < key->low || *value > key->high)) {
                return error_set(error, "%s.%s is %d, and must be from %d to %d", section->name,
                                 key->name, (int)*value, (int)key->low, (int)key->high);
            }
        }
    }
    for (int32_t i = 0; i < rules_island_count(rules); i++) {
        const void *other = NULL;
        if (island_fault(&rules->islands[i], i + 1, &other, error)) {
            return false;
        }
    }
    return true;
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
    for (int32_t i = 0; i < rules_island_count(&reading.rules); i++) {
        const void *other = NULL;
        const void *value = island_fault(&reading.rules.islands[i], i + 1, &other, error);
        if (value) {
            int32_t line = line_of(&reading, value);
            return error_locate(error, text.name, line != 0 ? line : line_of(&reading, other));
        }
    }
    if (!rules_check(&reading.rules, error)) {
        return error_locate(error, text.name, 0);
    }
    *rules = reading.rules;
    return true;
}

void rules_built_in(Rules *rules) {
    Error error;
    memset(rules, 0, sizeof *rules);
    data_require(rules_read(rules, data_file("rules.ini"), &error), &error);
}

void rules_each(const Rules *rules, RuleVisitor *visit, void *user) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        const RuleSection *section = &RULE_SECTIONS[i];
        for (const RuleKey *key = section->keys; key < section->keys + section->key_count; key++) {
            const void *place = value_in(rules, section, key);
            char name[RULE_NAME_SIZE];
            char value[RULE_VALUE_SIZE] = "";
            if (key->type == RULE_WAVE) {
                wave_text_write(place, value);
            } else if (*(const uint32_t *)place != 0) {
                snprintf(value, sizeof value, "%" PRIu32, *(const uint32_t *)place);
            }
            if (value[0] != 0) {
                snprintf(name, sizeof name, "%s.%s", section->name, key->name);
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
