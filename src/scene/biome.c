#include "scene/biome.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "match/enemies/ability.h"

typedef enum { FIELD_RAMP, FIELD_NUMBERS, FIELD_PROPS } FieldKind;

typedef struct {
    const char *key;
    FieldKind kind;
    size_t offset, size;
} Field;

#define FIELD(name, kind)                                                                          \
    { #name, kind, offsetof(Biome, name), sizeof((Biome *)0)->name }

static const Field FIELDS[] = {
    FIELD(sky, FIELD_RAMP),      FIELD(sun, FIELD_RAMP),           FIELD(cloud, FIELD_RAMP),
    FIELD(islet, FIELD_RAMP),    FIELD(mote, FIELD_RAMP),          FIELD(sun_place, FIELD_NUMBERS),
    FIELD(stars, FIELD_NUMBERS), FIELD(mote_drift, FIELD_NUMBERS), FIELD(grass, FIELD_RAMP),
    FIELD(patch, FIELD_RAMP),    FIELD(stone, FIELD_RAMP),         FIELD(seam, FIELD_RAMP),
    FIELD(soil, FIELD_RAMP),     FIELD(rock, FIELD_RAMP),          FIELD(root, FIELD_RAMP),
    FIELD(dust, FIELD_RAMP),     FIELD(stream, FIELD_RAMP),        FIELD(glow, FIELD_RAMP),
    FIELD(hazard, FIELD_RAMP),   FIELD(low, FIELD_PROPS),          FIELD(tall, FIELD_PROPS),
};

typedef struct {
    Biome *biome;
    uint32_t given; /* a bit for each field */
} Reader;

void model_load(Model *model, const char *name) {
    Error error;
    Text file = data_file(string_format("models/%s.ini", name).text);
    data_require(model_read(model, file, &error), &error);
}

ShortString enemy_acting_model(EnemyKind kind) {
    return string_format("%s%s", ENEMY_NAMES[kind], ENEMY_ABILITIES[kind]->roots ? "-free" : "");
}

static bool read_props(Props *props, Slice words, Error *error) {
    if (!slice_numbers(slice_word(&words), 0, 100, &props->percent, 1, error)) {
        return false;
    }
    props->count = 0;
    for (Slice word = slice_word(&words); word.length > 0; word = slice_word(&words)) {
        if (props->count == BIOME_PROP_MAX) {
            return error_set(error, "at most %d models", BIOME_PROP_MAX);
        }
        ShortString name = string_format("%.*s", (int)word.length, word.start);
        model_load(&props->models[props->count++], name.text);
    }
    return props->count > 0 || error_set(error, "expected a percentage, then models");
}

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    Reader *reader = user;
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (!slice_is(entry->key, FIELDS[i].key)) {
            continue;
        }
        void *value = (char *)reader->biome + FIELDS[i].offset;
        reader->given |= 1U << i;
        switch (FIELDS[i].kind) {
        case FIELD_RAMP:
            return ramp_read(value, entry->value, error);
        case FIELD_NUMBERS:
            return slice_numbers(entry->value, -100, 100, value,
                                 (int32_t)(FIELDS[i].size / sizeof(int32_t)), error);
        case FIELD_PROPS:
            return read_props(value, entry->value, error);
        }
    }
    return error_set(error, "unknown name");
}

bool biome_read(Biome *biome, int32_t island, Error *error) {
    const char *path = level_of(island)->biome;
    Reader reader = {biome, 0};
    if (!ini_text_read(data_file(path), read_entry, &reader, error)) {
        return false;
    }
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if ((reader.given >> i & 1) == 0) {
            return error_set(error, "%s: %s is missing", path, FIELDS[i].key);
        }
    }
    return true;
}
