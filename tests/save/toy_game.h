/* A session on the real store, with toy rules that end a match in a few ticks. Each button does one
 * thing at once, so a test says exactly what a run earns. The linker puts them in place of the real
 * rules, for play and for replays alike: see tools/make/saves.mk. */
#pragma once

#include "app/session.h"
#include "os/system.h"
#include "save/disk.h"
#include "save/replay_file.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-definitions-in-headers)
 */
void __wrap_match_start(Match *match, const Rules *rules, MatchSetup setup);
void __wrap_match_tick(Match *match, Command command);
bool __wrap_match_over(const Match *match);
bool __wrap_ruleset_find(const Rules *rules, Ruleset *ruleset);
void __wrap_rules_each(const Rules *rules, RuleVisitor *visit, void *user);
bool __wrap_rules_check(Rules *rules, Error *error);
int __wrap_fsync(int descriptor);

enum { TOY_WAIT = 0, TOY_CLEAR = 1, TOY_WIN = 2, TOY_LOSE = 4 };

static inline Medal toy_medal(int score) {
    return score >= 100 ? MEDAL_GOLD : score >= 50 ? MEDAL_SILVER : MEDAL_BRONZE;
}

static inline const Rules *toy_rules(Ruleset ruleset) {
    static Rules rules[RULESET_COUNT];
    if (rules[ruleset].player.lives == 0) {
        ruleset_load(&rules[ruleset], RULESET_CLASSIC);
        rules[ruleset].player.lives = 1 + (int)ruleset;
    }
    return &rules[ruleset];
}

bool __wrap_ruleset_find(const Rules *rules, Ruleset *ruleset) {
    *ruleset = (Ruleset)(rules->player.lives - 1);
    return true;
}

/* A toy replay carries only the value that tells its rule set, so it is quick to write and read. */
void __wrap_rules_each(const Rules *rules, RuleVisitor *visit, void *user) {
    visit(user, "player.lives", (char[]){(char)('0' + rules->player.lives), '\0'});
}

bool __wrap_rules_check(Rules *rules, Error *error) {
    (void)error;
    if (rules->islands[0].campaign_seed == 0 && rules->player.lives > 0) {
        *rules = *toy_rules((Ruleset)(rules->player.lives - 1));
    }
    return true;
}

void __wrap_match_start(Match *match, const Rules *rules, MatchSetup setup) {
    match->rules = match->given_rules = *rules;
    match->setup = setup;
    match->island.plate_count = 1;
    match->state = (MatchState){.phase = PHASE_PLAY, .island = setup.island};
}

bool __wrap_match_over(const Match *match) {
    return match->state.result != RESULT_NONE;
}

/* The aim is a number of points. A won island lasts for one tick, and then the next one starts. */
void __wrap_match_tick(Match *match, Command command) {
    MatchState *state = &match->state;
    state->now++;
    state->event_count = 0;
    if (state->phase == PHASE_VICTORY) {
        state->phase = PHASE_PLAY;
        state->island++;
        return;
    }
    state->tally.ticks++;
    state->tally.score += command.aim;
    if (command.buttons == TOY_CLEAR) {
        state->events[state->event_count++] =
            (Event){.kind = EVENT_WAVE_CLEARED, .amount = ++state->wave.number};
    } else if (command.buttons == TOY_WIN) {
        state->phase = PHASE_VICTORY;
        state->medal = toy_medal(state->tally.score);
        bool goes_on = mode_of(match->setup)->in_order && state->island < ISLAND_COUNT;
        state->result = goes_on ? RESULT_NONE : RESULT_WON;
    } else if (command.buttons == TOY_LOSE) {
        state->phase = PHASE_DEFEAT;
        state->result = RESULT_LOST;
    }
}

/* No test cuts the power, so none needs to wait for the disk. */
int __wrap_fsync(int descriptor) {
    (void)descriptor;
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-definitions-in-headers)
 */

typedef struct {
    Store *store;
    Session session;
} Game;

/* Each match gets its own date, which its replay keeps when it is resumed. */
static AppTime toy_time = {1801353600, 0};

static inline void game_open(Game *game) {
    memset(game, 0, sizeof *game);
    game->store = open_store();
    session_open(&game->session, game->store, &toy_time, true);
}

static inline void game_close(Game *game) {
    session_close(&game->session);
    store_save_progress(game->store);
    store_close(game->store);
    game->store = NULL;
}

static inline void game_tick(Game *game, int button, int points) {
    session_tick(&game->session, (Command){.aiming = points > 0, .aim = points, .buttons = button});
}

static inline void game_wait(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_tick(game, TOY_WAIT, 0);
    }
}

static inline void game_start(Game *game, Ruleset ruleset, MatchSetup setup) {
    Error error;
    toy_time.utc_seconds++;
    assert_true(session_start(&game->session, toy_rules(ruleset), setup, &error));
}

static inline Progress *game_progress(const Game *game) {
    return store_progress(game->store);
}

/* Changes one byte in the middle of a file, if the file is there. */
static inline void spoil_file(const char *name) {
    if (system_exists(path_join(&folder, name).text)) {
        Text text = read_file(name);
        ((char *)text.bytes)[text.size / 2] = '\0';
        write_file(name, text.bytes, text.size);
        file_release(&text);
    }
}

/* Copies in an attempt that a friend gave up. */
static inline void copy_in(RunFolder where, int number, bool ended) {
    Run run = {.folder = where, .number = number, .setup = {MODE_ISLAND, 3, 3, 0}, .ended = ended};
    run.name = run_name(&run);
    Path path = run_path(&folder, &run);
    Error error;
    assert_true(path_make_folders(&path, &error));
    FILE *stream = fopen(path.text, "wb");
    assert_true(stream && fclose(stream) == 0);
}
