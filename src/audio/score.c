#include "audio/score.h"

#include "base/ini_text.h"
#include "base/integer.h"

#include <string.h>

typedef struct {
    Names names;
    Range ranges[SCORE_RANGE_MAX];
} NamedRanges;

typedef struct {
    Score *score;
    const Bank *bank;
    NamedRanges phrases, progressions;
} Reader;

/* Takes a letter and its sharp or flat off *word, and gives the semitones above C. */
static bool take_letter(Slice *word, int32_t *semitones) {
    static const char LETTERS[] = "c d ef g a b";
    const char *letter = word->length && word->start[0] > ' '
                             ? memchr(LETTERS, word->start[0] | ('a' - 'A'), sizeof LETTERS - 1)
                             : NULL;
    if (!letter) {
        return false;
    }
    int32_t sign = word->length < 2 ? 0 : (word->start[1] == '#') - (word->start[1] == 'b');
    int32_t taken = sign ? 2 : 1;
    *semitones = (int32_t)(letter - LETTERS) + sign;
    *word = (Slice){word->start + taken, word->length - taken};
    return true;
}

static bool read_chord(Score *score, Slice word, Error *error) {
    static const char *const QUALITIES[] = {"", "m", "sus", "dim"};
    static const uint8_t INTERVALS[][2] = {{4, 7}, {3, 7}, {5, 7}, {3, 6}};
    Slice rest = word;
    int32_t root = 0;
    int32_t quality =
        take_letter(&rest, &root) ? slice_find(rest, QUALITIES, COUNT_OF(QUALITIES)) : -1;
    if (quality < 0) {
        return error_set(error, "\"%.*s\" is not a chord", word.length, word.start);
    }
    if (score->chord_count == SCORE_CHORD_MAX) {
        return error_set(error, "there are over %d bars of chords", SCORE_CHORD_MAX / 2);
    }
    score->chords[score->chord_count++] =
        (Chord){(uint8_t)((root + 5) % 12), INTERVALS[quality][0], INTERVALS[quality][1]};
    return true;
}

/* A word is a bar: "C", or "C/G" for half of each. */
static bool read_chords(Score *score, Slice rest, Error *error) {
    for (Slice word = slice_word(&rest); word.length; word = slice_word(&rest)) {
        Slice first = slice_part(&word, '/');
        if (!read_chord(score, first, error) ||
            !read_chord(score, word.length ? word : first, error)) {
            return false;
        }
    }
    return true;
}

static bool read_pitch(Slice word, Symbol *symbol, Error *error) {
    static const char *const SIGNS[] = {"-", "x", "o", "1", "3", "5", "8"};
    static const Symbol SYMBOLS[] = {
        {SYMBOL_REST, 0, 0},   {SYMBOL_PITCH, 0, 0},  {SYMBOL_SOFT, 0, 0},  {SYMBOL_DEGREE, 0, 0},
        {SYMBOL_DEGREE, 1, 0}, {SYMBOL_DEGREE, 2, 0}, {SYMBOL_DEGREE, 3, 0}};
    int32_t semitones = 0;
    int32_t number = 0;
    if (take_letter(&word, &semitones)) {
        bool read = slice_int32(word, "the octave", 1, 7, &number, error);
        *symbol = (Symbol){SYMBOL_PITCH, (int8_t)((number - 4) * 12 + semitones - 9), 0};
        return read;
    }
    if (word.length > 0 && word.start[0] == '^') {
        slice_part(&word, '^');
        bool read = slice_int32(word, "the chord's note", 1, 9, &number, error);
        *symbol = (Symbol){SYMBOL_TONE, (int8_t)(number - 1), 0};
        return read;
    }
    int32_t sign = slice_find(word, SIGNS, COUNT_OF(SIGNS));
    *symbol = SYMBOLS[int_max(sign, 0)];
    return sign >= 0 || error_set(error, "\"%.*s\" is not a note", word.length, word.start);
}

/* Each bar is checked, so that a slip cannot shift the rest of the tune. */
static bool read_bar(Score *score, Slice rest, int32_t *rows, Error *error) {
    int32_t total = 0;
    for (Slice word = slice_word(&rest); word.length; word = slice_word(&rest)) {
        Symbol symbol;
        if (!read_pitch(slice_part(&word, ':'), &symbol, error) ||
            (word.length && !slice_int32(word, "the length", 1, UINT8_MAX, rows, error))) {
            return false;
        }
        if (score->symbol_count == SCORE_SYMBOL_MAX) {
            return error_set(error, "there are over %d notes", SCORE_SYMBOL_MAX);
        }
        symbol.rows = (uint8_t)*rows;
        score->symbols[score->symbol_count++] = symbol;
        total += symbol.rows;
    }
    return total == score->bar || error_set(error, "a bar has %d rows, not %d", total, score->bar);
}

static bool read_phrase(Score *score, Slice rest, Error *error) {
    int32_t rows = 1;
    while (rest.length) {
        if (!read_bar(score, slice_part(&rest, '|'), &rows, error)) {
            return false;
        }
    }
    return true;
}

/* Appends a line to the range that `entry` names. `total` is the count that `read` increases. */
static bool extend_range(Reader *reader, NamedRanges *ranges, const int32_t *total,
                         const IniEntry *entry, bool (*read)(Score *, Slice, Error *),
                         Error *error) {
    if (!names_continue(&ranges->names, entry->key, SCORE_RANGE_MAX, error) ||
        !read(reader->score, entry->value, error)) {
        return false;
    }
    Range *range = &ranges->ranges[ranges->names.count - 1];
    range->first = range > ranges->ranges ? range[-1].first + range[-1].count : 0;
    range->count = *total - range->first;
    return range->count > 0 || error_set(error, "the line is empty");
}

/* "instrument:phrase", or "instrument:phrase:octaves". */
static bool read_track(const Reader *reader, Slice word, Track *track, Error *error) {
    int32_t phrase = 0;
    int32_t octaves = 0;
    if (!names_need(&reader->bank->sound_names, slice_part(&word, ':'), "instrument", &track->sound,
                    error) ||
        !names_need(&reader->phrases.names, slice_part(&word, ':'), "phrase", &phrase, error) ||
        (word.length && !slice_int32(word, "the octave shift", -3, 3, &octaves, error))) {
        return false;
    }
    track->symbols = reader->phrases.ranges[phrase];
    track->semitones = octaves * 12;
    return true;
}

static bool read_part(Reader *reader, bool loops, Slice rest, Error *error) {
    Score *score = reader->score;
    int32_t chords = 0;
    if (score->part_count == SCORE_PART_MAX) {
        return error_set(error, "there are over %d parts", SCORE_PART_MAX);
    }
    if (!loops && score->loop++ != score->part_count) {
        return error_set(error, "\"once\" cannot follow \"loop\"");
    }
    if (!names_need(&reader->progressions.names, slice_word(&rest), "row of chords", &chords,
                    error)) {
        return false;
    }
    Part *part = &score->parts[score->part_count++];
    part->chords = reader->progressions.ranges[chords];
    for (Slice word = slice_word(&rest); word.length; word = slice_word(&rest)) {
        if (part->track_count == PART_TRACK_MAX) {
            return error_set(error, "a part has at most %d tracks", PART_TRACK_MAX);
        }
        if (!read_track(reader, word, &part->tracks[part->track_count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_entry(void *user, const IniEntry *entry, Error *error) {
    Reader *reader = user;
    Score *score = reader->score;
    if (slice_is(entry->section, "chords")) {
        return extend_range(reader, &reader->progressions, &score->chord_count, entry, read_chords,
                            error);
    }
    if (slice_is(entry->section, "phrases")) {
        return extend_range(reader, &reader->phrases, &score->symbol_count, entry, read_phrase,
                            error);
    }
    if (slice_is(entry->key, "once") || slice_is(entry->key, "loop")) {
        return read_part(reader, slice_is(entry->key, "loop"), entry->value, error);
    }
    if (slice_is(entry->key, "tempo")) {
        return slice_int32(entry->value, "tempo", 30, 300, &score->tempo, error);
    }
    if (slice_is(entry->key, "bar")) {
        return slice_int32(entry->value, "bar", 2, 64, &score->bar, error);
    }
    return error_set(error, "expected tempo, bar, once or loop");
}

bool score_read(Score *score, const Bank *bank, Text text, Error *error) {
    *score = (Score){
        .tempo = 120, .bar = 16, .drum = names_find(&bank->sound_names, slice_of("danger-drum"))};
    Reader reader = {.score = score, .bank = bank};
    return ini_text_read(text, read_entry, &reader, error);
}
