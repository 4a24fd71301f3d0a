#include "replay/playback.h"

#include "base/integer.h"
#include "replay/snapshots.h"

#include <stdlib.h>

struct Playback {
    const Replay *replay;
    Snapshots *snapshots;
    Match match;
    int32_t length;
    int32_t reached; /* the most ticks ever run */
    int64_t work;

    int32_t check; /* the replay's next; check_count when checking has stopped */
    Check found;   /* our own for the same ticks, as far as they have run */
    Desync desync;
};

Playback *playback_create(const Replay *replay, unsigned flags) {
    Playback *playback = calloc(1, sizeof *playback);
    Snapshots *snapshots = flags & PLAYBACK_SEEKS ? snapshots_create() : NULL;
    if (!playback || (!snapshots && flags & PLAYBACK_SEEKS)) {
        snapshots_destroy(snapshots);
        free(playback);
        return NULL;
    }
    playback->replay = replay;
    playback->snapshots = snapshots;
    playback->length = replay->tick_count;
    playback->check = flags & PLAYBACK_CHECKS ? 0 : replay->check_count;
    playback->desync.tick = -1;
    match_start(&playback->match, &replay->rules, replay->setup);
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback) {
        snapshots_destroy(playback->snapshots);
        free(playback);
    }
}

const Match *playback_match(const Playback *playback) {
    return &playback->match;
}

int32_t playback_length(const Playback *playback) {
    return playback->length;
}

int64_t playback_work(const Playback *playback) {
    return playback->work;
}

static void check_tick(Playback *playback, int32_t tick) {
    const Replay *replay = playback->replay;
    if (playback->check >= replay->check_count || tick < replay->checks[playback->check].first) {
        return;
    }
    const Check *recorded = &replay->checks[playback->check];
    check_add(&playback->found, &playback->match.state);
    if (playback->found.count == recorded->count) {
        playback->desync = check_compare(recorded, &playback->found);
        playback->check = playback->desync.tick < 0 ? playback->check + 1 : replay->check_count;
        playback->found = (Check){0};
    }
}

Desync playback_desync(const Playback *playback) {
    return playback->found.count == 0
               ? playback->desync
               : check_compare(&playback->replay->checks[playback->check], &playback->found);
}

bool playback_step(Playback *playback) {
    Match *match = &playback->match;
    int32_t tick = match->state.now;
    if (tick >= playback->length) {
        return false;
    }
    match_tick(match, playback->replay->commands[tick]);
    playback->work++;
    snapshots_offer(playback->snapshots, &match->state);
    if (tick == playback->reached) {
        playback->reached++;
        check_tick(playback, tick);
    }
    if (match_over(match)) {
        playback->length = match->state.now;
    }
    return true;
}

void playback_seek(Playback *playback, int32_t ticks) {
    Match *match = &playback->match;
    ticks = int_clamp(ticks, 0, playback->length);
    const MatchState *snapshot = snapshots_before(playback->snapshots, ticks);
    bool back = ticks < match->state.now;
    if (snapshot && (back || snapshot->now > match->state.now)) {
        match_restore(match, snapshot);
    } else if (back) {
        match_start(match, &playback->replay->rules, playback->replay->setup);
    }
    while (match->state.now < ticks && playback_step(playback)) {
    }
}
