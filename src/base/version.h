/* These constants identify the release. */
#pragma once

#define FAULTWARDEN_VERSION "0.1.0"

/* A release that changes a frame's or a sound's checksum raises this. State hashes never change. */
enum { PICTURE_REVISION = 2 };
