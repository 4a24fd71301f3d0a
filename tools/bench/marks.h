/* How a program under qemu talks to the counting plugin: it closes a file descriptor that cannot
 * exist, and the plugin books the instructions run since the last mark to that number's account. */
#pragma once

typedef enum {
    MARK_IGNORED,
    MARK_RULES,
    MARK_PLAY,      /* a picture while the player has control */
    MARK_INTERLUDE, /* a picture of the arrival or the result */
    MARK_REDRAW,
    MARK_SOUND,
    MARK_COUNT,
} Mark;

enum { MARK_DESCRIPTOR = 0x7A170000 }; /* plus the Mark */
