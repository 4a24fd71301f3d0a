/* A tune as data/sound writes it: chords, phrases, and parts that set instruments to play the
 * phrases over the chords. docs/sound.md gives the notation. */
#pragma once

#include "audio/bank.h"

enum {
    SCORE_SYMBOL_MAX = 768,
    SCORE_CHORD_MAX = 128,
    SCORE_RANGE_MAX = 32,
    SCORE_PART_MAX = 16,
    PART_TRACK_MAX = 8,
};
_Static_assert((int)SCORE_RANGE_MAX <= NAMES_MAX, "each phrase needs a name");

typedef enum {
    SYMBOL_REST,
    SYMBOL_PITCH,  /* value: semitones above A4, which plays a sound at its written pitch */
    SYMBOL_SOFT,   /* a quieter hit of a drum */
    SYMBOL_DEGREE, /* value: 0 to 3 for the chord's root, third, fifth and octave */
    SYMBOL_TONE,   /* value: counts the chord's notes upwards from G3, from 0 */
} SymbolKind;

/* A note or a rest. */
typedef struct {
    uint8_t kind; /* MarkKind */
    int8_t value;
    uint8_t rows;
} Symbol;

typedef struct {
    uint8_t root;         /* semitones above G */
    uint8_t third, fifth; /* semitones above the root */
} Chord;

/* A stretch of Score.marks or Score.chords. */
typedef struct {
    int32_t first, count;
} Range;

/* The phrase repeats until the part ends. */
typedef struct {
    int32_t sound, semitones;
    Range symbols;
} Track;

typedef struct {
    Range chords; /* two to a bar; they set the part's length */
    int32_t track_count;
    Track tracks[PART_TRACK_MAX];
} Part;

/* Plain data. */
typedef struct {
    int32_t tempo; /* beats a minute; a beat is four rows */
    int32_t bar;   /* rows */
    int32_t loop;  /* the part that follows the last; `part_count` when it ends there */
    int32_t symbol_count, chord_count, part_count;
    Symbol symbols[SCORE_SYMBOL_MAX];
    Chord chords[SCORE_CHORD_MAX];
    Part parts[SCORE_PART_MAX];
} Score;

/* `bank` holds the instruments. */
bool score_read(Score *score, const Bank *bank, Text text, Error *error);
