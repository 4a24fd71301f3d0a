/* Settings, unlocks and best scores in the front end's save folder. The app's own copies come and
 * go with save states, which may be old or another person's, so they are never saved. This module
 * watches each tick instead, and keeps only what the player does in it. */
#pragma once

#include "libretro/hosted_game.h"

typedef struct LibretroSaves LibretroSaves;

/* This says why a front end saves or loads a state. */
typedef enum {
    STATE_FOR_PLAYER,    /* The player asked for it, or is rewinding. */
    STATE_FOR_RUN_AHEAD, /* The frames after a save are guesses, which a load takes back. */
    STATE_FOR_NETPLAY,   /* The same holds, but a guest also loads the host's state. */
} StatePurpose;

/* Uses a folder of its own within `folder`, or only memory if that is NULL. Returns NULL if memory
 * is short. */
LibretroSaves *libretro_saves_open(const char *folder);
void libretro_saves_close(LibretroSaves *saves);

/* Gives a new game what was kept. */
void libretro_saves_restore(LibretroSaves *saves, HostedGame *game);

/* Runs hosted_tick, and keeps what the player sets or earns in it. */
void libretro_saves_tick(LibretroSaves *saves, HostedGame *game, const HostedPad *pad);

/* Call these after each hosted_save, and each hosted_load that succeeds. */
void libretro_saves_note_save(LibretroSaves *saves, const uint8_t *state, StatePurpose purpose);
void libretro_saves_note_load(LibretroSaves *saves, HostedGame *game, const uint8_t *state,
                              StatePurpose purpose);

/* Takes the next warning for the player, if any. */
bool libretro_saves_warning(LibretroSaves *saves, Error *warning);
