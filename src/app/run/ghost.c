#include "app/run/ghost.h"

#include "base/integer.h"

#include <string.h>

static bool has_same_islands(const Replay *replay, const Rules *rules) {
    int32_t last = replay->setup.mode == MODE_CAMPAIGN ? rules_island_count(&replay->rules)
                                                       : replay->setup.island;
    for (int32_t i = replay->setup.island - 1; i < last; i++) {
        const IslandRules *own = &replay->rules.islands[i];
        const IslandRules *other = &rules->islands[i];
        if (memcmp(&own->recipe, &other->recipe, sizeof own->recipe) != 0 ||
            (replay->setup.mode == MODE_CAMPAIGN && own->campaign_seed != other->campaign_seed)) {
            return false;
        }
    }
    return true;
}

bool ghost_open(Ghost *ghost, const char *path, const Rules *rules, Error *error) {
    ghost_close(ghost);
    ghost->reel = reel_open(path, 0, error);
    if (ghost->reel && !has_same_islands(&ghost->reel->replay, rules)) {
        ghost_close(ghost);
        return error_set(error, "%s: its rules make other islands, so it cannot be a ghost", path);
    }
    return ghost->reel != NULL;
}

void ghost_close(Ghost *ghost) {
    reel_close(ghost->reel);
    *ghost = (Ghost){0};
}

bool ghost_suits(const Ghost *ghost, const Match *match) {
    return ghost->reel && course_is_same(ghost->reel->replay.setup, match->setup);
}

static void move_stamps(Player *player, int32_t ticks) {
    Stamp *stamps[] = {&player->since,      &player->until,     &player->struck_at,
                       &player->raised_at,  &player->dashed_at, &player->hurt_at,
                       &player->returned_at};
    for (int32_t i = 0; i < COUNT_OF(stamps); i++) {
        *stamps[i] += *stamps[i] != 0 ? ticks : 0;
    }
}

void ghost_follow(Ghost *ghost, const Match *match) {
    const MatchState *state = &match->state;
    ghost->shown = false;
    if (!ghost_suits(ghost, match) || state->phase != PHASE_PLAY) {
        return;
    }
    Playback *playback = ghost->reel->playback;
    Stamp begin = ghost->reel->play_begins[state->island - 1];
    Stamp wanted = begin + state->now - state->phase_since;
    if (begin == 0 || wanted > playback_length(playback)) {
        return;
    }
    playback_seek(playback, wanted);
    const MatchState *own = &playback_match(playback)->state;
    ghost->shown = own->island == state->island && own->seed == state->seed;
    ghost->player = own->player;
    move_stamps(&ghost->player, state->now - own->now);
}
