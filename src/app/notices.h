/* Messages that show for a few seconds over any screen, one after another. */
#pragma once

#include "ui/ui_canvas.h"

enum { NOTICE_QUEUE_MAX = 4, NOTICE_TEXT_MAX = 200, NOTICE_MEMORY = 32 };

typedef struct {
    char text[NOTICE_TEXT_MAX];
    bool warning;
} Notice;

/* All zero is none. */
typedef struct {
    Notice queue[NOTICE_QUEUE_MAX]; /* the first is on show */
    int32_t count;
    int32_t age;                    /* of the first, in ticks */
    int32_t serial;                 /* changes whenever the first does */
    uint32_t warned[NOTICE_MEMORY]; /* hashes of the latest warnings */
    uint32_t warned_count;
} Notices;

/* A remark. It replaces one that is on show. */
void notices_say(Notices *notices, const char *text);

/* False, and nothing is shown, when this warning was given before. */
bool notices_warn(Notices *notices, const char *text);

/* Returns whether what is on show changed. */
bool notices_tick(Notices *notices);

/* There must be one. */
void notices_draw(const Notices *notices, const UiCanvas *ui);
