/* counted SEED WIDTH HEIGHT EVERY: plays island 5 at 16 bits under the counting plugin. It draws
 * one stretch of frames in EVERY, and none when EVERY is 0. */
#include "audio/audio.h"
#include "game.h"
#include "marks.h"

#include <unistd.h>

enum { STRETCH = 40, TICKS_PER_REDRAW = 100 };

static void mark(Mark account) {
    close(MARK_DESCRIPTOR + (int)account);
}

static void count_frame(const Display *display, const Match *match, bool redraw, Mark account) {
    mark(MARK_IGNORED);
    display_draw(display, match, redraw);
    mark(account);
}

int main(int argc, char **argv) {
    require(argc == 5, "usage: counted SEED WIDTH HEIGHT EVERY");
    static Game game;
    game_start(&game, ISLAND_COUNT, number_argument(argv[1]));
    int32_t width = (int32_t)number_argument(argv[2]);
    int32_t height = (int32_t)number_argument(argv[3]);
    uint32_t period = number_argument(argv[4]) * STRETCH;
    Display kept = display_create(width, height, DEPTH_16);
    Display redrawn = display_create(width, height, DEPTH_16);
    Audio *audio = audio_create();
    require(audio != NULL, "no memory");

    for (uint32_t tick = 0; !match_over(&game.match); tick++) {
        Command command = bot_command(&game.bot, &game.match);
        mark(MARK_IGNORED);
        match_tick(&game.match, command);
        mark(MARK_RULES);
        if (period == 0) {
            continue;
        }
        /* The first frame, and the two after a gap, build what later ones reuse. */
        if (tick > 0 && tick % period < STRETCH) {
            count_frame(&kept, &game.match, false,
                        game.match.state.phase == PHASE_PLAY ? MARK_PLAY : MARK_INTERLUDE);
            int16_t samples[AUDIO_TICK_SAMPLES];
            audio_tick(audio, &game.match.state, samples);
            mark(MARK_SOUND);
        } else {
            audio_advance(audio, &game.match.state);
            if (tick == 0 || tick % period >= period - 2) {
                count_frame(&kept, &game.match, false, MARK_IGNORED);
            }
        }
        if (tick % TICKS_PER_REDRAW == 0) {
            count_frame(&redrawn, &game.match, true, tick > 0 ? MARK_REDRAW : MARK_IGNORED);
        }
    }
    audio_destroy(audio);
    display_destroy(&kept);
    display_destroy(&redrawn);
    return 0;
}
