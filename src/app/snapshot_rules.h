/* A libretro state carries its rules whole, so retuning the game never changes it. They are stored
 * as a rule file, which names each value, so a new rule or island needs no new version. */
#pragma once

#include "base/serializer.h"
#include "match/rules.h"

enum { RULES_TEXT_MAX = 12 << 10 };

/* Front ends save a state every frame, so the text is kept until the rules change. Start from all
 * zero. */
typedef struct {
    Rules rules;
    int32_t size;
    char text[RULES_TEXT_MAX];
} RulesText;

/* Writes or reads the rules of `kept`, which become `rules` when writing. If they equal those of
 * `earlier`, which may be NULL, only a flag is stored. Returns the rules, which are safe to play
 * unless `io` has failed. */
const Rules *rules_text_serialize(RulesText *kept, const Rules *rules, const RulesText *earlier,
                                  Serializer *io);

/* Makes `kept` hold `rules`. Returns false if their text is too long. */
bool rules_text_set(RulesText *kept, const Rules *rules);
