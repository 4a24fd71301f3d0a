/* Save states hold a match as bytes that mean the same on every CPU. */
#pragma once

#include "base/serializer.h"
#include "match/match.h"

/* A state is padded with zeros to this size, so a field added at the end of the table reads as zero
 * from an older save. A setup takes 12 bytes. */
enum { STATE_SERIALIZED_SIZE = 12288, MATCH_SERIALIZED_SIZE = 12 + STATE_SERIALIZED_SIZE };

/* Writes or reads the mode, the island and the seed. The skipped waves are left as they are. */
void setup_serialize(MatchSetup *setup, Serializer *io);

/* Writes or reads the setup and the whole state. Reading another setup or other rules first starts
 * `match` afresh with `rules`. A state that is not safe to run and draw fails, and is not loaded.
 */
void match_serialize(Match *match, const Rules *rules, Serializer *io);
