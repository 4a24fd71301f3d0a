/* A seal is a checksum of the entries of INI text. It ignores letter case, blanks, comments and
 * line endings, so that a file survives being copied through an editor or to another system. */
#pragma once

#include "base/buffer.h"
#include "base/ini_text.h"

/* Works as ini_text_read does, but the text must end with the right seal. */
bool sealed_text_read(Text text, IniHandler *handler, void *user, Error *error);

/* Adds the seal. The buffer fails if it does not hold INI text. */
void seal_append(Buffer *text);
