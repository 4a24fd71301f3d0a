/* A puzzle's values as text: lists of plates ("3 17 20"), of strikes ("12 40 / 7 8"), and words. */
#pragma once

#include "match/rules/rule_table.h"

/* Both take a key of the type RULE_PLATES, RULE_STRIKES or RULE_WORDS, and the place of its value.
 */
bool puzzle_text_read(const RuleKey *key, Slice text, void *place, Error *error);
void puzzle_text_write(const RuleKey *key, const void *place, char text[RULE_VALUE_SIZE]);
