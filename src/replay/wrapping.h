/* Replays are passed on in archives, chats and e-mail. When one cannot be read, these functions
 * look for what happened to it on the way, and say how to mend that. */
#pragma once

#include "replay/records.h"

/* Returns advice if the text is an archive, or a replay with something around it, or else NULL. */
const char *wrapping_of_text(Text text);

/* Puts advice before the message in `error`, if a wrapped line or a code fence explains why
 * `record` was refused. `earlier` is about to give the record before it, and `later` the next. */
void wrapping_explain(Lines earlier, const ReplayRecord *record, Lines later, Error *error);
