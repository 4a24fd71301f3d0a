/* A score is a tune from data/sound. It has chords and phrases, and parts in which instruments play
 * the phrases over the chords. docs/sound.md gives the notation. */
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
    SYMBOL_PITCH,  /* The value is semitones above A4, which is a sound's written pitch. */
    SYMBOL_SOFT,   /* A drum is hit more quietly. */
    SYMBOL_DEGREE, /* The value is 0 to 3, for the chord's root, third, fifth or octave. */
    SYMBOL_TONE,   /* The value counts the chord's notes upwards from G3, starting at 0. */
} SymbolKind;

/* A symbol is a note or a rest. */
typedef struct {
    uint8_t kind; /* MarkKind */
    int8_t value;
    uint8_t rows;
} Symbol;

typedef struct {
    uint8_t root;         /* semitones above G */
    uint8_t third, fifth; /* semitones above the root */
} Chord;

/* A range selects consecutive entries of Score.symbols or Score.chords. */
typedef struct {
    int32_t first, count;
} Range;

/* A track is one instrument, which repeats a phrase until the part ends. */
typedef struct {
    int32_t sound, semitones;
    Range symbols;
} Track;

typedef struct {
    Range chords; /* Each bar has two chords, so the chords set the part's length. */
    int32_t track_count;
    Track tracks[PART_TRACK_MAX];
} Part;

/* A Score has no pointers, so it can be copied. */
typedef struct {
    int32_t tempo; /* beats a minute; a beat is four rows */
    int32_t bar;   /* rows */
    int32_t loop;  /* This part follows the last one. It is `part_count` if the tune ends. */
    int32_t drum;  /* This sound beats under the tune in a tense mood. It may be NAME_NONE. */
    int32_t symbol_count, chord_count, part_count;
    Symbol symbols[SCORE_SYMBOL_MAX];
    Chord chords[SCORE_CHORD_MAX];
    Part parts[SCORE_PART_MAX];
} Score;

/* Reads a tune. `bank` must already hold its instruments. */
bool score_read(Score *score, const Bank *bank, Text text, Error *error);
