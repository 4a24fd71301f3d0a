#include "audio/sequencer.h"

enum { G3 = -14 /* semitones above A4 */, ROWS_PER_BEAT = 4 };

static const struct {
    int32_t tempo_percent;
    int32_t tracks;    /* Only the first tracks of a part play. Its drums come last. */
    int32_t drum_rows; /* The score's drum beats this often, or never for 0. */
} MOODS[MOOD_COUNT] = {
    [MOOD_AS_WRITTEN] = {100, PART_TRACK_MAX, 0},
    [MOOD_CALM] = {100, 3, 0},
    [MOOD_TENSE] = {108, PART_TRACK_MAX, 4},
    [MOOD_DIRE] = {118, PART_TRACK_MAX, 2},
};

/* Counting from a fixed floor picks the inversion, so that parts move by small steps. */
static int32_t chord_tone(Chord chord, int32_t index) {
    uint32_t notes = (1U | 1U << chord.third | 1U << chord.fifth) << chord.root;
    notes = (notes | notes >> 12) & 0xFFF;
    for (int32_t i = 0; i < index % 3; i++) {
        notes &= notes - 1;
    }
    return G3 + index / 3 * 12 + __builtin_ctz(notes);
}

static int32_t semitones_of(Symbol symbol, Chord chord) {
    const int32_t degrees[] = {0, chord.third, chord.fifth, 12};
    switch (symbol.kind) {
    case SYMBOL_DEGREE:
        return G3 + chord.root + degrees[symbol.value];
    case SYMBOL_TONE:
        return chord_tone(chord, symbol.value);
    default:
        return symbol.value;
    }
}

/* Notes between the eighths are a little lighter, as a player would have them. */
static int32_t softness_of(Symbol symbol, int32_t row) {
    return symbol.kind == SYMBOL_SOFT ? 55 : row % 2 * 15;
}

void sequencer_step(Sequencer *sequencer, const Score *score, const Bank *bank, Synth *synth) {
    if (sequencer->part == score->part_count || sequencer->wait-- > 0) {
        return;
    }
    const Part *part = &score->parts[sequencer->part];
    if (sequencer->row % score->bar == 0) {
        sequencer->mood = sequencer->next_mood;
    }
    int32_t tempo = score->tempo * MOODS[sequencer->mood].tempo_percent / 100;
    int32_t row_steps = (STEP_RATE * 60 / ROWS_PER_BEAT + tempo / 2) / tempo;
    int32_t drum_rows = MOODS[sequencer->mood].drum_rows;
    if (drum_rows > 0 && sequencer->row % drum_rows == 0) {
        Note beat = {.sound = score->drum, .softness = sequencer->row % ROWS_PER_BEAT * 15};
        synth_play(synth, bank, BUS_MUSIC, beat);
    }
    Chord chord = score->chords[part->chords.first + sequencer->row * 2 / score->bar];
    for (int32_t i = 0; i < part->track_count; i++) {
        const Track *track = &part->tracks[i];
        TrackPlace *place = &sequencer->tracks[i];
        if (place->row != sequencer->row) {
            continue;
        }
        Symbol symbol = score->symbols[track->symbols.first + place->symbol];
        place->symbol = place->symbol + 1 < track->symbols.count ? place->symbol + 1 : 0;
        place->row += symbol.rows;
        if (symbol.kind != SYMBOL_REST && i < MOODS[sequencer->mood].tracks) {
            Note note = {.sound = track->sound,
                         .semitones = semitones_of(symbol, chord) + track->semitones,
                         .softness = softness_of(symbol, sequencer->row),
                         .steps = symbol.rows * row_steps - row_steps / 3};
            synth_play(synth, bank, BUS_MUSIC, note);
        }
    }
    if (++sequencer->row * 2 >= part->chords.count * score->bar) {
        int32_t next = sequencer->part + 1;
        *sequencer = (Sequencer){.part = next < score->part_count ? next : score->loop,
                                 .next_mood = sequencer->next_mood};
    }
    sequencer->wait = row_steps - 1;
}
