/* The director keeps the camera still in play, and turns it on the title, arrival and victory. */
#pragma once

#include "match/state.h"
#include "scene/camera.h"

/* Returns this tick's shot. `still` is the shot for play, and `height` is the frame's height. */
Shot director_shot(Shot still, const MatchState *state, bool showcase, int32_t height);
