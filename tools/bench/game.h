/* What every benchmark measures: a careful bot's match, drawn as the game draws it. */
#pragma once

#include "bot/bot.h"
#include "render/picture.h"

typedef struct {
    Match match;
    Bot bot;
} Game;

typedef struct {
    Frame frame;
    Picture *picture;
} Display;

void game_start(Game *game, int32_t island, uint32_t seed);

/* Runs one tick. False once the match is over. */
bool game_step(Game *game);

Display display_create(int32_t width, int32_t height, Depth depth);
void display_destroy(Display *display);
void display_draw(const Display *display, const Match *match, bool redraw);

/* Prints the message and exits unless `ok`. */
void require(bool ok, const char *format, ...) __attribute__((format(printf, 2, 3)));

uint32_t number_argument(const char *text);

/* The CPU time of this thread so far. */
int64_t cpu_nanoseconds(void);
