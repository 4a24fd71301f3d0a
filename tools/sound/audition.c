/* Writes one sound or tune of data/sound to standard output, as raw samples for sox:
 *     audition SECONDS strike 14
 *     audition SECONDS sound/title.tune */
#include "audio/sequencer.h"
#include "base/data.h"

#include <stdio.h>
#include <string.h>

static Bank bank;
static Score score;
static Synth synth;

static bool start(const char *name, const char *amount, int32_t steps, Error *error) {
    if (!bank_read_built_in(&bank, error)) {
        return false;
    }
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        synth.faders[bus] = (Fader){.volume = GAIN_ONE, .gain = GAIN_ONE};
    }
    for (const Text *file = data_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return score_read(&score, &bank, *file, error);
        }
    }
    Note note = {.steps = steps * 3 / 4};
    if (!names_need(&bank.sound_names, slice_of(name), "sound or tune", &note.sound, error) ||
        !slice_int32(slice_of(amount), "the amount", 0, 1000, &note.amount, error)) {
        return false;
    }
    synth_play(&synth, &bank, BUS_MATCH, note);
    return true;
}

int main(int argc, char **argv) {
    if (argc < 3 || argc > 4) {
        (void)fputs("usage: audition SECONDS NAME [AMOUNT]\n", stderr);
        return 2;
    }
    Error error;
    int32_t seconds = 0;
    if (!slice_int32(slice_of(argv[1]), "SECONDS", 1, 3600, &seconds, &error) ||
        !start(argv[2], argc == 4 ? argv[3] : "1000", seconds * STEP_RATE, &error)) {
        (void)fprintf(stderr, "audition: %s\n", error.message);
        return 2;
    }
    Sequencer sequencer = {0};
    for (int32_t step = 0; step < seconds * STEP_RATE; step++) {
        int16_t samples[STEP_SAMPLES];
        sequencer_step(&sequencer, &score, &bank, &synth);
        synth_step(&synth, &bank);
        synth_mix(&synth, &bank, samples);
        if (fwrite(samples, sizeof samples, 1, stdout) != 1) {
            return 1;
        }
    }
    return 0;
}
