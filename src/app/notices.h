/* Messages that show for a few seconds over any screen, one after another. */
#pragma once

#include "ui/ui_canvas.h"

enum { NOTICE_QUEUE_MAX = 4, NOTICE_TEXT_MAX = 200, NOTICE_MEMORY = 32 };

typedef struct {
    char text[NOTICE_TEXT_MAX];
    bool warning;
} Notice;

/* Start from all zero. */
typedef struct {
    Notice queue[NOTICE_QUEUE_MAX]; /* The first notice is on show. */
    int32_t count;
    int32_t age;                    /* The first notice has shown for this many ticks. */
    int32_t serial;                 /* This changes whenever the first notice goes. */
    uint32_t warned[NOTICE_MEMORY]; /* These are hashes of the latest warnings. */
    uint32_t warned_count;
} Notices;

/* Adds a remark, which replaces any remark that is on show. */
void notices_say(Notices *notices, const char *text);

/* Adds a warning and prints it on standard error, unless the same warning was given before. */
void notices_warn(Notices *notices, const char *text);

void notices_tick(Notices *notices);
void notices_draw(const Notices *notices, const UiCanvas *ui);
