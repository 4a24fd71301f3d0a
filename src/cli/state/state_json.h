/* `state --json` and `drive` give the fields of a state in the same form. */
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "match/state.h"

/* All zero chooses what `state` prints. */
typedef struct {
    bool zeros;   /* Fields that are zero are written too. */
    Slice prefix; /* Only the names that start with this are written. */
} FieldChoice;

/* Writes the object "fields", with the fields that the state's hash covers. */
void write_state_fields(Json *json, const MatchState *state, FieldChoice choice);
