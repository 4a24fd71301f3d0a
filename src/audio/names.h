/* The readers of data/sound use these lists to turn names into indices. */
#pragma once

#include "base/text.h"

enum { NAME_SIZE = 24, NAMES_MAX = 128, NAME_NONE = -1 };

/* A name's place in the list is the index of the thing that it names. */
typedef struct {
    int32_t count;
    char names[NAMES_MAX][NAME_SIZE];
} Names;

/* Returns the index of `name`, or NAME_NONE. Letter case is ignored. */
int32_t names_find(const Names *names, Slice name);

/* Works as names_find does, but a missing name is an error, which calls the thing a `kind`. */
bool names_need(const Names *names, Slice name, const char *kind, int32_t *index, Error *error);

/* Appends `name`, unless it is already the last. Fails on any other repeat, or past `limit`. */
bool names_continue(Names *names, Slice name, int32_t limit, Error *error);
