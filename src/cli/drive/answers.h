/* These functions write the parts of `drive`'s answers. docs/scripting.md lists their keys. */
#pragma once

#include "base/json.h"
#include "match/match.h"

typedef struct {
    int32_t tick;
    Event event;
} TimedEvent;

/* Opens an answer with the keys that say where the match stands. The caller ends it. */
void answer_begin(Json *json, FILE *stream, const Match *match);

void answer_events(Json *json, const TimedEvent *events, size_t count);

/* Writes the cut's keys into the object that is open. */
void answer_cut(Json *json, const Match *match, const Cut *cut);

/* Writes a whole answer. */
void answer_error(FILE *stream, const Error *error);
