/* Lists of names, for the readers of data/sound. */
#pragma once

#include "base/text.h"

enum { NAME_SIZE = 24, NAMES_MAX = 128, NAME_NONE = -1 };

/* A name's place in the list is the index of the thing that it names. */
typedef struct {
    int32_t count;
    char names[NAMES_MAX][NAME_SIZE];
} Names;

/* The index of `name`, or NAME_NONE. Ignores letter case. */
int32_t names_find(const Names *names, Slice name);

/* As names_find, with an error that calls the missing thing a `kind`. */
bool names_need(const Names *names, Slice name, const char *kind, int32_t *index, Error *error);

/* Makes `name` the last of at most `limit` names. It may be the last already, but no earlier. */
bool names_continue(Names *names, Slice name, int32_t limit, Error *error);
