/* An opening is where `bot` and `drive` begin: a new match, or a tick of somebody's replay. */
#pragma once

#include "cli/clip.h"
#include "replay/recorder.h"

/* clang-format off */
#define OPTIONS_OPENING \
    OPTION_ISLAND, \
    OPTION_SEED, \
    {"campaign", NULL, "play on through the last island", false}, \
    {"endless", NULL, "play until the match is lost", false}, \
    OPTION_EXPEDITION, \
    OPTION_RULES, \
    {"from", "REPLAY", "go on from this replay, with its rules, mode, island and seed", false}, \
    OPTION_TICK("with --from: the last tick to keep (default: the last of all)", false)
/* clang-format on */

typedef struct {
    Match match;   /* This is the match after the ticks that are kept. */
    Clip source;   /* Its name is NULL for a new match. */
    Desync desync; /* The kept ticks of an unedited replay may be out of sync. */
} Opening;

/* Reads the options of OPTIONS_OPENING. A failure leaves nothing to free. */
bool opening_read(Opening *opening, const Arguments *arguments, Error *error);
void opening_free(Opening *opening);

/* Sets `match` to the opening, and returns a recorder that holds the kept ticks and a note of
 * `tool`. Returns NULL when memory is short. */
Recorder *opening_record(const Opening *opening, Match *match, NoteKind tool);

/* Returns the command's exit status, and sets the message if there was a desync. */
ExitStatus opening_status(const Opening *opening, Error *error);
