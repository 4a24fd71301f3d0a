/* The busiest sound there can be, for the counting plugin: the fullest tune, every lasting danger,
 * and a burst of random events on every other tick. */
#include "../bench/marks.h"
#include "audio/audio.h"

#include <unistd.h>

enum { TICKS = 3000, BURST = 8 };

int main(void) {
    static MatchState state = {.island = 5, .phase = PHASE_PLAY, .heart.starving = true};
    state.ground.plates[1] = (PlateLife){.state = PLATE_DETACHING, .heavy = true, .until = TICKS};
    state.enemies[ENEMY_MAX - 1].state = ENEMY_FREE;
    state.enemy_slots = ENEMY_MAX;
    Random random = random_stream(1, 0);
    Audio *audio = audio_create();
    for (state.now = 1; audio && state.now < TICKS; state.now++) {
        state.event_count = state.now % 2 * BURST;
        for (Event *event = state.events; event < state.events + state.event_count; event++) {
            event->kind = (uint8_t)random_between(&random, 0, EVENT_KIND_COUNT - 1);
            event->amount = random_between(&random, 0, ENEMY_KIND_COUNT - 1);
        }
        int16_t samples[AUDIO_TICK_SAMPLES];
        close(MARK_DESCRIPTOR + MARK_IGNORED);
        audio_tick(audio, &state, samples);
        close(MARK_DESCRIPTOR + MARK_SOUND);
    }
    audio_destroy(audio);
    return audio == NULL;
}
