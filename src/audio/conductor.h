/* The conductor chooses the music for a match. */
#pragma once

#include "audio/audio.h"
#include "audio/sequencer.h"

/* Returns the tune that suits `state`, while the tune `playing` is heard. */
Tune conductor_tune(const MatchState *state, Tune playing);

/* The mood of an endless match follows the size of the crowd and the health of the heart. */
Mood conductor_mood(const MatchState *state);
