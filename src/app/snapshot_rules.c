#include "app/snapshot_rules.h"

#include "base/integer.h"

#include <stdio.h>
#include <string.h>

/* Every released rule set has this many islands, and the menus count on them. */
enum { ISLANDS_MIN = 5 };

typedef struct {
    RulesText *kept;
    char section[RULE_NAME_SIZE];
} Writer;

/* A text that does not fit ends with the size RULES_TEXT_MAX. */
static void append(RulesText *kept, const char *format, const char *first, const char *second) {
    size_t room = (size_t)(RULES_TEXT_MAX - kept->size);
    kept->size +=
        int_min(snprintf(kept->text + kept->size, room, format, first, second), (int)room);
}

static void write_rule(void *user, const char *name, const char *value) {
    Writer *writer = user;
    const char *key = strchr(name, '.') + 1;
    char section[RULE_NAME_SIZE] = "";
    memcpy(section, name, (size_t)(key - 1 - name));
    if (strcmp(section, writer->section) != 0) {
        memcpy(writer->section, section, sizeof section);
        append(writer->kept, "[%s]%s", section, "\n");
    }
    append(writer->kept, "%s=%s\n", key, value);
}

bool rules_text_set(RulesText *kept, const Rules *rules) {
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other padding only costs a rewrite. */
    if (kept->size == 0 || memcmp(&kept->rules, rules, sizeof *rules) != 0) {
        memcpy(&kept->rules, rules, sizeof *rules);
        kept->size = 0;
        rules_each(rules, write_rule, &(Writer){kept, ""});
    }
    return kept->size < RULES_TEXT_MAX;
}

static bool holds(const RulesText *kept, const void *text, int32_t size) {
    return kept->size == size && memcmp(kept->text, text, (size_t)size) == 0;
}

static void read_text(RulesText *kept, Serializer *io) {
    int32_t size = serialize_number(io, 0, 1, RULES_TEXT_MAX - 1);
    size_t at;
    if (io->failed || !serialize_take(io, (size_t)size, &at) || holds(kept, io->from + at, size)) {
        return;
    }
    Rules rules;
    memset(&rules, 0, sizeof rules);
    Error ignored;
    Text text = {"", (const char *)io->from + at, (size_t)size};
    serialize_require(io, rules_read(&rules, text, &ignored) &&
                              rules_island_count(&rules) >= ISLANDS_MIN &&
                              rules_text_set(kept, &rules));
}

const Rules *rules_text_serialize(RulesText *kept, const Rules *rules, const RulesText *earlier,
                                  Serializer *io) {
    io->failed |= io->to && !rules_text_set(kept, rules);
    bool repeated = io->to && earlier && holds(earlier, kept->text, kept->size);
    if (SERIALIZE(io, repeated, 0, earlier != NULL) && earlier) {
        return &earlier->rules;
    }
    if (io->from) {
        read_text(kept, io);
    } else {
        serialize_number(io, kept->size, 0, RULES_TEXT_MAX);
        serialize_bytes(io, kept->text, (size_t)kept->size);
    }
    /* Zeros keep the later fields on whole words. */
    serialize_bytes(io, (char[4]){0}, (4 - io->used % 4) % 4);
    return &kept->rules;
}
