/* Reads the input as a tune and as more sounds, and plays whatever was accepted. */
#include "audio/sequencer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(const Bank *bank, const Score *score, int32_t first_sound) {
    Synth synth = {0};
    Sequencer sequencer = {0};
    synth.faders[BUS_MUSIC].volume = synth.faders[BUS_MATCH].volume = GAIN_ONE;
    for (int32_t step = 0; step < 600; step++) {
        if (first_sound + step < bank->sound_names.count) {
            synth_play(&synth, bank, BUS_MATCH, (Note){first_sound + step, 500, .steps = 50});
        }
        sequencer_step(&sequencer, score, bank, &synth);
        synth_step(&synth, bank);
        if (step % 32 == 8) {
            int16_t samples[STEP_SAMPLES];
            synth_mix(&synth, bank, samples);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Bank built_in;
    static Bank bank;
    static Score score;
    Error error;
    if (built_in.layer_count == 0 && !bank_read_built_in(&built_in, &error)) {
        abort();
    }
    Text text = {"input", (const char *)bytes, size};
    if (score_read(&score, &built_in, text, &error)) {
        play(&built_in, &score, BANK_SOUND_MAX);
    }
    bank = built_in;
    if (bank_read(&bank, text, &error)) {
        play(&bank, &(Score){0}, built_in.sound_names.count);
    }
    return 0;
}
