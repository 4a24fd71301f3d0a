#include "scene/director.h"

enum {
    SHOWCASE_TURN = 22, /* Angle units a tick */
    LOW_PITCH = 31 * DEGREE,
    /* The first still frame fills the stage's cache and is slow, so it comes before play starts. */
    SETTLE_TICKS = 6,
};

/* Turned by `yaw`, and `amount` of the way to a low, distant view that shows the underside. */
static Shot pulled_back(Shot shot, int32_t yaw, int32_t amount, int32_t zoom) {
    shot.yaw = (Angle)yaw;
    shot.pitch = mix(shot.pitch, LOW_PITCH, amount);
    shot.focal = mix(shot.focal, mix(0, shot.focal, zoom), amount);
    return shot;
}

Shot director_shot(Shot still, const MatchState *state, bool showcase, int32_t height) {
    if (showcase) {
        Shot shot = pulled_back(still, (state->now & 0xFFFF) * SHOWCASE_TURN, WHOLE, WHOLE * 7 / 8);
        shot.centre.y = height * SUBPIXEL * 9 / 16;
        return shot;
    }
    int32_t time = progress(state->now - state->phase_since,
                            state->phase_until - state->phase_since - SETTLE_TICKS);
    if (state->phase == PHASE_ARRIVAL) {
        /* Squared in full precision, or the last of the swing would go in jerks. */
        int32_t left = WHOLE - time;
        return pulled_back(still, -left * left / 6, ease_in(left), WHOLE / 2);
    }
    if (state->phase == PHASE_VICTORY) {
        return pulled_back(still, time * time * (3 * WHOLE - 2 * time) / 2048, ease_out(time),
                           WHOLE * 13 / 16);
    }
    return still;
}
