/* The band along the bottom that names the controls of watching and of practice, under a replay's
 * timeline. Its keys can also be clicked or tapped. */
#pragma once

#include "app/input/input.h"
#include "app/run/reel.h"
#include "ui/pen.h"

enum { DECK_KEY_MAX = 10, DECK_TICKS = 4 * TICKS_PER_SECOND /* that it shows for */ };

typedef struct {
    ControlName name;
    const char *meaning; /* empty when it shares the next key's */
    MenuPress press;     /* what a click on it stands for */
    Rect box;
} DeckKey;

/* Start from all zero. Places are in the pen's pixels. */
typedef struct {
    const Reel *reel; /* NULL for no timeline */
    int32_t key_count;
    DeckKey keys[DECK_KEY_MAX];
    Rect band, timeline;
} Deck;

/* Leaves out a key with no name that cannot be clicked either. */
void deck_add(Deck *deck, ControlName name, const char *meaning, MenuPress press);

void deck_lay_out(Deck *deck, const Pen *pen);
void deck_draw(const Deck *deck, const Pen *pen);

MenuPress deck_press_at(const Deck *deck, int32_t x, int32_t y);

/* How many of the replay's ticks have run at that place along the timeline. */
int32_t deck_ticks_at(const Deck *deck, int32_t x);
