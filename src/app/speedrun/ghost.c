#include "app/speedrun/ghost.h"

#include "base/integer.h"

#include <string.h>

static bool has_same_islands(const Replay *replay, const Rules *rules) {
    const ModeInfo *mode = mode_of(replay->setup);
    int32_t last = mode->goes_on ? rules_island_count(&replay->rules) : replay->setup.island;
    for (int32_t i = replay->setup.island - 1; i < last; i++) {
        const IslandRules *own = &replay->rules.islands[i];
        const IslandRules *other = &rules->islands[i];
        if (memcmp(&own->recipe, &other->recipe, sizeof own->recipe) != 0 ||
            (mode->seeds == SEED_OF_ISLAND && own->campaign_seed != other->campaign_seed)) {
            return false;
        }
    }
    return true;
}

bool ghost_open(Ghost *ghost, const char *path, const Rules *rules, Error *error) {
    ghost_close(ghost);
    ghost->indexed = indexed_replay_open(path, 0, error);
    return ghost_check_rules(ghost, path, rules, error);
}

bool ghost_check_rules(Ghost *ghost, const char *path, const Rules *rules, Error *error) {
    if (ghost->indexed && !has_same_islands(&ghost->indexed->replay, rules)) {
        ghost_close(ghost);
        return error_set(error, "%s: its rules make other islands, so it cannot be a ghost", path);
    }
    return ghost->indexed != NULL;
}

void ghost_close(Ghost *ghost) {
    indexed_replay_close(ghost->indexed);
    *ghost = (Ghost){0};
}

bool ghost_suits(const Ghost *ghost, MatchSetup setup) {
    return ghost->indexed && setup_is_same_course(ghost->indexed->replay.setup, setup);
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
    if (!ghost_suits(ghost, match->setup) || state->phase != PHASE_PLAY) {
        return;
    }
    Playback *playback = ghost->indexed->playback;
    Stamp begin = ghost->indexed->play_begins[place_of_match(match)];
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
