#include "audio/bank.h"

#include "base/data.h"
#include "base/ini_text.h"
#include "base/integer.h"

/* A named whole number in a struct. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    size_t offset;
    int32_t low, high;
} Field;

#define FIELD(type, name, low, high)                                                               \
    { #name, offsetof(type, name), low, high }

static const Field WAVETABLE_FIELDS[] = {
    FIELD(WavetableRecipe, cycles, 1, 2048),
    FIELD(WavetableRecipe, width, 5, 180),
    FIELD(WavetableRecipe, grains, 1, 8192),
    FIELD(WavetableRecipe, drive, 50, 1000),
    {0},
};

static const Field SOUND_FIELDS[] = {
    FIELD(Sound, priority, 1, 20),
    FIELD(Sound, full, 1, 1000),
    FIELD(Sound, vary, 0, 200),
    {0},
};

static const Field LAYER_FIELDS[] = {
    FIELD(Layer, hz, 10, 10000),   FIELD(Layer, to, 10, 10000),     FIELD(Layer, glide, 1, 9000),
    FIELD(Layer, level, 1, 100),   FIELD(Layer, pan, -100, 100),    FIELD(Layer, delay, 0, 9000),
    FIELD(Layer, attack, 0, 9000), FIELD(Layer, hold, 0, 9000),     FIELD(Layer, fade, 10, 9000),
    FIELD(Layer, sustain, 0, 100), FIELD(Layer, release, 10, 9000), FIELD(Layer, wobble, 1, 60),
    FIELD(Layer, vibrato, 0, 500), FIELD(Layer, tremolo, 0, 100),   FIELD(Layer, times, 1, 16),
    FIELD(Layer, every, 10, 9000), FIELD(Layer, climb, -12, 12),    FIELD(Layer, from, 0, 1000),
    FIELD(Layer, grow, 0, 90),     FIELD(Layer, shift, -24, 24),    {0},
};

static bool set_field(const Field *fields, void *object, Slice name, Slice value, Error *error) {
    for (const Field *field = fields; field->name; field++) {
        if (slice_is(name, field->name)) {
            int32_t *number = (int32_t *)((char *)object + field->offset);
            return slice_int32(value, field->name, field->low, field->high, number, error);
        }
    }
    return error_set(error, "there is no setting called \"%.*s\"", name.length, name.start);
}

/* "3:40" is the third partial at strength 40. */
static bool read_partial(WavetableRecipe *recipe, Slice word, Error *error) {
    int32_t partial = 0;
    return slice_int32(slice_part(&word, ':'), "a partial", 1, WAVETABLE_PARTIAL_MAX, &partial,
                       error) &&
           slice_int32(word, "its strength", -100, 100, &recipe->partials[partial], error);
}

static bool read_wavetable(Bank *bank, Slice name, Slice rest, Error *error) {
    WavetableRecipe recipe = {.cycles = 1, .drive = 100};
    for (Slice word = slice_word(&rest); word.length; word = slice_word(&rest)) {
        bool is_partial = word.start[0] >= '0' && word.start[0] <= '9';
        if (is_partial ? !read_partial(&recipe, word, error)
                       : !set_field(WAVETABLE_FIELDS, &recipe, word, slice_word(&rest), error)) {
            return false;
        }
    }
    Wavetable table = {bank->sample_count, wavetable_bits(&recipe), recipe.cycles};
    if (table.start + (1 << table.bits) > BANK_SAMPLE_MAX) {
        return error_set(error, "the waves take over %d samples", BANK_SAMPLE_MAX);
    }
    if (!names_continue(&bank->wavetable_names, name, BANK_WAVETABLE_MAX, error)) {
        return false;
    }
    bank->tables[bank->wavetable_names.count - 1] = table;
    bank->sample_count += 1 << table.bits;
    wavetable_make(&recipe, &bank->samples[table.start]);
    return true;
}

static bool read_layer(Bank *bank, Sound *sound, Slice rest, Error *error) {
    Layer layer = {.hz = 440, .level = 50, .fade = 200, .release = 100, .times = 1, .every = 100};
    if (!names_need(&bank->wavetable_names, slice_word(&rest), "wave", &layer.table, error)) {
        return false;
    }
    for (Slice word = slice_word(&rest); word.length; word = slice_word(&rest)) {
        if (!set_field(LAYER_FIELDS, &layer, word, slice_word(&rest), error)) {
            return false;
        }
    }
    if (bank->layer_count == BANK_LAYER_MAX) {
        return error_set(error, "there are over %d layers", BANK_LAYER_MAX);
    }
    layer.to = layer.to ? layer.to : layer.hz;
    layer.glide = layer.glide ? layer.glide : layer.attack + layer.hold + layer.fade;
    bank->layers[bank->layer_count++] = layer;
    sound->layer_count++;
    return true;
}

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    Bank *bank = user;
    if (slice_is(entry->section, "waves")) {
        return read_wavetable(bank, entry->key, entry->value, error);
    }
    if (!names_continue(&bank->sound_names, entry->section, BANK_SOUND_MAX, error)) {
        return false;
    }
    Sound *sound = &bank->sounds[bank->sound_names.count - 1];
    if (sound->priority == 0) {
        *sound = (Sound){.first_layer = bank->layer_count, .priority = 4, .full = 1};
    }
    return slice_is(entry->key, "layer")
               ? read_layer(bank, sound, entry->value, error)
               : set_field(SOUND_FIELDS, sound, entry->key, entry->value, error);
}

bool bank_read(Bank *bank, Text text, Error *error) {
    return ini_text_read(text, read_entry, bank, error);
}

bool bank_read_built_in(Bank *bank, Error *error) {
    return bank_read(bank, data_file("sound/waves.ini"), error) &&
           bank_read(bank, data_file("sound/instruments.ini"), error) &&
           bank_read(bank, data_file("sound/effects.ini"), error);
}
