#include "replay/sum.h"

static uint32_t add(uint32_t sum, uint32_t value) {
    return random_scramble((sum ^ value) + 0x9E3779B9U);
}

static uint32_t add_wide(uint32_t sum, uint64_t value) {
    return add(add(sum, (uint32_t)value), (uint32_t)(value >> 32));
}

static uint32_t add_words(uint32_t sum, Slice words) {
    for (Slice word = slice_word(&words); word.length > 0; word = slice_word(&words)) {
        for (int32_t i = 0; i < word.length; i++) {
            uint8_t letter = (uint8_t)word.start[i];
            sum = add(sum, letter >= 'A' && letter <= 'Z' ? letter | 0x20U : letter);
        }
        sum = add(sum, ' ');
    }
    return sum;
}

uint32_t sum_rule(uint32_t sum, Slice name, Slice value) {
    return add_words(add_words(sum, name), value);
}

uint32_t sum_runner(uint32_t sum, const RunnerName *runner) {
    return add_words(sum, slice_of(runner->text));
}

uint32_t sum_setup(uint32_t sum, MatchSetup setup, int64_t date) {
    sum = add_words(sum, slice_of(mode_of(setup)->name));
    sum = add(sum, (uint32_t)setup.island);
    sum = add(sum, setup.seed);
    sum = add(sum, (uint32_t)setup.skipped_waves);
    return add_wide(sum, (uint64_t)date);
}

uint32_t sum_commands(uint32_t sum, Command command, int32_t count) {
    uint32_t code = command_code(command);
    for (int32_t i = 0; i < count; i++) {
        sum = add(sum, code);
    }
    return sum;
}

uint32_t sum_check(uint32_t sum, const Check *check) {
    sum = add(sum, (uint32_t)check->first);
    sum = add(sum, (uint32_t)check->real_ms);
    for (int32_t i = 0; i < check->count; i++) {
        sum = add(sum, check->marks[i]);
    }
    for (int32_t i = 0; i < CHECK_PART_COUNT; i++) {
        sum = add(sum, check->parts[i]);
    }
    return sum;
}

uint32_t sum_note(uint32_t sum, Note note) {
    return add(add_words(sum, slice_of(NOTE_NAMES[note.kind])), (uint32_t)note.real_ms);
}

uint32_t sum_outcome(uint32_t sum, const Outcome *outcome) {
    sum = add_words(sum, slice_of(REPLAY_RESULT_NAMES[outcome->result]));
    sum = add(sum, (uint32_t)outcome->ticks);
    sum = add(sum, (uint32_t)outcome->time);
    sum = add(sum, (uint32_t)outcome->score);
    sum = add_wide(sum, outcome->state);
    return add(add(sum, outcome->assisted), outcome->resumed);
}
