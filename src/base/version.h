/* What this build calls itself. */
#pragma once

#define FAULTWARDEN_VERSION "0.1.0"

/* Raised by any release that changes a frame's or a sound's checksum. State hashes never change. */
enum { PICTURE_REVISION = 1 };
