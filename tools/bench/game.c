#include "game.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void game_start(Game *game, int32_t island, uint32_t seed) {
    Rules rules;
    rules_built_in(&rules);
    match_start(&game->match, &rules, (MatchSetup){.island = island, .seed = seed});
    bot_start(&game->bot, SKILL_CAREFUL, seed);
}

bool game_step(Game *game) {
    match_tick(&game->match, bot_command(&game->bot, &game->match));
    return !match_over(&game->match);
}

Display display_create(int32_t width, int32_t height, Depth depth) {
    Display display = {.picture = picture_create(width, height, depth)};
    require(display.picture && frame_create(&display.frame, width, height, depth), "no memory");
    return display;
}

void display_destroy(Display *display) {
    picture_destroy(display->picture);
    frame_destroy(&display->frame);
}

void display_draw(const Display *display, const Match *match, bool redraw) {
    picture_draw(display->picture, &display->frame, match, &(PictureView){.redraw = redraw});
}

void require(bool ok, const char *format, ...) {
    if (ok) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

uint32_t number_argument(const char *text) {
    char *end;
    unsigned long long number = strtoull(text, &end, 10);
    require(end != text && *end == '\0' && number <= UINT32_MAX, "\"%s\" is not a 32-bit number",
            text);
    return (uint32_t)number;
}

int64_t cpu_nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}
