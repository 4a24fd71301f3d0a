/* Where the camera is: still in play; circling on the title, on arrival and after a victory. */
#pragma once

#include "match/state.h"
#include "scene/camera.h"

/* `still` is the shot of play, and `height` the frame's. */
Shot director_shot(Shot still, const MatchState *state, bool showcase, int32_t height);
