/* Two games play random histories in one folder, while the disk fails, games are killed and files
 * are damaged. A plain list of the matches played says what must survive, and what may not appear.
 *
 *     test_model [HISTORIES [FIRST_SEED]] */
#include "save/faults.h"
#include "save/toy_game.h"

#include "base/integer.h"
#include "base/random.h"

enum { STEPS = 14, GAME_COUNT = 2, PLAYED_MAX = 2 * STEPS };

static const MatchSetup SETUPS[] = {{MODE_ISLAND, 1, 7, 0},
                                    {MODE_ENDLESS, 2, 7, 0},
                                    {MODE_CAMPAIGN, ISLAND_COUNT - 1, 0, 0},
                                    {MODE_DAILY, 3, 20000, 0}};

typedef struct {
    int64_t date;
    Ruleset ruleset;
    MatchSetup setup;
    bool resumed, ended;
    Result result;
    int ticks, score, first_split;
    uint8_t medals[ISLAND_COUNT];
    int now;
    bool waits; /* It was left for Continue. */
} Facts;

/* `sure` is what the match had reached when its game last saved with no fault. */
typedef struct {
    Facts live, sure;
    bool forked; /* It was resumed after a fault, from an earlier tick than it once reached. */
} Played;

typedef struct {
    Game game;
    Fault fault;
    Played *playing;
    bool touched[PLAYED_MAX];
} Sitting;

static struct {
    uint32_t seed;
    Random random;
    Sitting players[GAME_COUNT];
    Played played[PLAYED_MAX];
    int count;
    bool any_fault, friend_came;
} world;

static int histories = 2000;
static uint32_t first_seed = 1;

#define require(truth, what)                                                                       \
    do {                                                                                           \
        if (!(truth)) {                                                                            \
            fail_msg("history %u in %s: %s", world.seed, folder.text, what);                       \
            abort(); /* The analyzer does not know that fail_msg never returns. */                 \
        }                                                                                          \
    } while (0)

/* With no thread, a store does each job at once, so that a seed always gives the same history. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __wrap_pthread_create(void);
int __wrap_pthread_create(void) {
    return EAGAIN;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int roll(int count) {
    return random_between(&world.random, 0, count - 1);
}

static void confirm(Sitting *player) {
    for (int i = 0; i < world.count; i++) {
        if (player->touched[i]) {
            world.played[i].sure = world.played[i].live;
        }
        player->touched[i] = &world.played[i] == player->playing;
    }
}

static void take_up(Sitting *player, Played *played) {
    player->playing = played;
    player->touched[played - world.played] = true;
    played->live.waits = played->sure.waits = false;
}

static void note_end(Sitting *player) {
    if (player->playing) {
        player->playing->live.ended = true;
    }
    player->playing = NULL;
}

static Played *played_at(int64_t date) {
    for (int i = 0; i < world.count; i++) {
        if (world.played[i].live.date == date) {
            return &world.played[i];
        }
    }
    return NULL;
}

static void tick(Sitting *player, int button, int points) {
    const MatchState *state = &player->game.session.match.state;
    Facts *facts = &player->playing->live;
    if (state->phase == PHASE_VICTORY) {
        game_wait(&player->game, 1);
    }
    game_tick(&player->game, button, points);
    facts->ticks++;
    facts->score += points;
    facts->first_split = button == TOY_CLEAR ? facts->ticks : facts->first_split;
    if (button == TOY_WIN && facts->setup.mode != MODE_DAILY) {
        facts->medals[state->island - 1] = toy_medal(facts->score);
    }
    facts->result = state->result;
    facts->now = button == TOY_WIN || button == TOY_LOSE ? state->now : facts->now;
}

static void start(Sitting *player) {
    note_end(player);
    Session *session = &player->game.session;
    ReplaySummary given_up;
    Error error;
    if (session->has_saved &&
        replay_load_summary(&given_up, run_path(&folder, &session->saved).text, &error) &&
        played_at(given_up.date)) {
        played_at(given_up.date)->live.waits = played_at(given_up.date)->sure.waits = false;
    }
    Facts facts = {.ruleset = roll(RULESET_COUNT), .setup = SETUPS[roll(COUNT_OF(SETUPS))]};
    game_start(&player->game, facts.ruleset, facts.setup);
    facts.date = toy_time.utc_seconds;
    world.played[world.count] = (Played){.live = facts};
    take_up(player, &world.played[world.count++]);
    tick(player, TOY_WAIT, roll(60));
    tick(player, TOY_WAIT, 0);
    for (int i = roll(4); i > 0; i--) {
        tick(player, TOY_WAIT, roll(9));
    }
    tick(player, TOY_CLEAR, 0);
}

static void resume(Sitting *player) {
    Session *session = &player->game.session;
    Error error;
    toy_time.utc_seconds++; /* One player cannot begin two runs within a second. */
    if (!session_resume(session, session->saved, &error)) {
        return;
    }
    store_flush(session->store);
    if (is_killed(&player->fault)) {
        return;
    }
    Played *played = played_at(recorder_replay(session->recorder)->date);
    require(played && played != world.players[player == world.players].playing,
            "two games play one match");
    const MatchState *state = &session->match.state;
    require(state->now >= played->sure.now || played->sure.ended, "Continue lost play");
    played->forked |= state->tally.ticks != played->live.ticks || played->live.ended;
    played->live.resumed = true;
    played->live.ended = false;
    played->live.result = state->result;
    played->live.ticks = state->tally.ticks;
    played->live.score = state->tally.score;
    played->live.now = state->now;
    require(state->result == RESULT_NONE, "Continue offers a match that is over");
    memcpy(played->live.medals, session->medals, sizeof session->medals);
    take_up(player, played);
}

static void quit(Sitting *player) {
    Played *played = player->playing;
    if (played && played->live.result == RESULT_NONE) {
        played->live.now = player->game.session.match.state.now;
        played->live.waits = true;
        player->playing = NULL;
    }
    note_end(player);
    bool struck_before = player->fault.struck;
    game_close(&player->game);
    if (!player->fault.struck || (struck_before && player->fault.kind <= FAULT_ONCE)) {
        confirm(player);
    }
    memset(player->touched, 0, sizeof player->touched);
    player->fault = (Fault){0};
}

static void play_on(Sitting *player) {
    const Facts *facts = &player->playing->live;
    int choice = roll(8);
    if (facts->result != RESULT_NONE) {
        session_end(&player->game.session);
        note_end(player);
    } else if (choice < 5) {
        tick(player, choice < 4 && facts->setup.mode != MODE_ENDLESS ? TOY_WIN : TOY_LOSE,
             roll(60));
    } else if (choice == 5) {
        start(player);
    } else {
        quit(player);
    }
}

static void act(Sitting *player) {
    if (player->fault.kind == FAULT_NONE && roll(5) == 0) {
        player->fault = (Fault){1 + roll(FAULT_COUNT - 1), roll(roll(2) ? 12 : 40), false};
    } else if (player->fault.kind == FAULT_FULL && player->fault.struck && roll(3) == 0) {
        player->fault.kind = FAULT_ONCE;
    }
    fault = &player->fault;
    if (!player->game.store) {
        game_open(&player->game);
    }
    if (player->playing) {
        play_on(player);
    } else if (player->game.session.has_saved && roll(4) > 0) {
        resume(player);
    } else {
        start(player);
    }
    if (player->game.store) {
        store_flush(player->game.store);
        if (is_killed(&player->fault)) {
            quit(player);
        } else if (!player->fault.struck) {
            confirm(player);
        }
    }
    fault = NULL;
}

static void meddle(void) {
    int choice = roll(8);
    if (choice < 5) {
        spoil_file(choice % 2 ? "progress.bak" : "progress.ini");
    }
    if (choice < 2) {
        spoil_file(choice % 2 ? "progress.ini" : "progress.bak");
    } else if (choice == 5) {
        spoil_file("journal/lock");
    } else if (choice == 6) {
        copy_in(roll(FOLDER_COUNT), 50 + roll(50), true);
    } else if (choice == 7 && !world.friend_came && roll(2)) {
        world.friend_came = true; /* These push every run out of the recent ones. */
        for (int i = 0; i < RUNS_RECENT_MAX; i++) {
            copy_in(FOLDER_RECENT, 1000 + i, true);
        }
    }
}

static void assert_counted(const Progress *progress, const Facts *facts) {
    for (int i = 0; i < ISLAND_COUNT; i++) {
        require(progress->medals[i] >= facts->medals[i], "a medal was lost");
        require(!facts->medals[i] || progress->islands_won > i, "an unlock was lost");
    }
    bool scores =
        facts->result != RESULT_NONE || (facts->ended && facts->setup.mode == MODE_ENDLESS);
    const Record *record = progress_find(progress, facts->ruleset, facts->setup);
    if (scores && facts->score > 0) {
        require(record && record->best_score >= facts->score, "a best score was lost");
    }
    if (facts->result == RESULT_WON && !facts->resumed) {
        require(record && record->best_ticks > 0 && record->best_ticks <= facts->ticks,
                "a best time was lost");
    }
    if (facts->ended && !facts->resumed && facts->first_split > 0) {
        require(record && record->segment_count > 0 && record->segments[0] <= facts->first_split,
                "a best segment was lost");
    }
}

/* Each best must be some match's, and have that match's replay unless a fault took it. */
static void assert_earned(const Record *record, const int *files) {
    bool timed = record->best_ticks == 0;
    bool scored = record->best_score == 0;
    for (int i = 0; i < world.count; i++) {
        const Played *played = &world.played[i];
        const Facts *facts = &played->live;
        if (facts->ruleset == record->ruleset && facts->setup.mode == record->setup.mode &&
            (files[i] > 0 || world.any_fault)) {
            timed |= played->forked || (facts->ticks == record->best_ticks && !facts->resumed);
            scored |= played->forked || facts->score == record->best_score;
        }
    }
    require(timed && scored, "a best has no run");
    require(
        world.any_fault || !record->best_run.text[0] ||
            system_exists(run_path(&folder, &(Run){record->best_run, .folder = FOLDER_BEST}).text),
        "best_run names no file");
}

/* Counts each match's files, and checks that a file with an ending in its name is whole. */
static void check_files(const Progress *progress, int *files) {
    RunList list = run_list(&folder, FOLDER_COUNT);
    for (int i = 0; i < list.count; i++) {
        Run run = run_list_at(&list, i);
        Replay replay;
        Error error;
        if (run.date == 0) {
            continue;
        }
        require(replay_load(&replay, run_path(&folder, &run).text, &error), error.message);
        Played *played = played_at(replay.date);
        require(!run.ended || (replay.ended && replay.claimed.time == run.ticks), "a run is cut");
        require(world.any_fault || i == 0 || list.entries[i - 1].number != run.number ||
                    run_list_at(&list, i - 1).date == 0,
                "two runs have one number");
        if (run.result != RESULT_NONE) {
            assert_counted(progress, &(Facts){.ruleset = played->live.ruleset,
                                              .setup = run.setup,
                                              .resumed = replay.claimed.resumed,
                                              .result = run.result,
                                              .ticks = run.ticks,
                                              .score = replay.claimed.score});
        }
        /* A move that is cut short leaves the same file in two folders, until it is tried again. */
        bool moved =
            world.any_fault && i > 0 && strcmp(list.entries[i - 1].name, run.name.text) == 0;
        files[played - world.played] += !moved && replay.tick_count >= played->sure.now;
        replay_free(&replay);
    }
    run_list_free(&list);
}

static void check_folder(void) {
    static Game game;
    game_open(&game);
    const Progress *progress = game_progress(&game);
    int files[PLAYED_MAX] = {0};
    check_files(progress, files);
    for (int i = 0; i < world.count; i++) {
        const Played *played = &world.played[i];
        const Facts *sure = &played->sure;
        assert_counted(progress, sure);
        require(files[i] > 0 || (sure->result == RESULT_NONE && !sure->waits), "a run was lost");
        require(files[i] <= 1, "a run has a duplicate");
        require(!sure->waits || game.session.has_saved, "Continue was lost");
    }
    for (int i = 0; i < progress->record_count; i++) {
        assert_earned(&progress->records[i], files);
    }
    game_close(&game);
}

/* A folder in memory is several times quicker than one on a disk. */
static void make_quick_folder(void) {
    folder = (Path){"/dev/shm/faultwarden-model-XXXXXX"};
    if (!mkdtemp(folder.text)) {
        make_folder(NULL);
    }
}

static void play_history(uint32_t seed) {
    memset(&world, 0, sizeof world);
    world.seed = seed;
    world.random = random_stream(seed, 0);
    make_quick_folder();
    int games = 1 + roll(GAME_COUNT);
    bool faultless = roll(4) == 0;
    for (int step = 0; step < STEPS; step++) {
        Sitting *player = &world.players[roll(games)];
        if (faultless) {
            player->fault = (Fault){FAULT_ONCE, INT32_MAX, false};
        }
        act(player);
        if (roll(6) == 0) {
            meddle();
        }
    }
    world.any_fault = !faultless;
    for (Sitting *player = world.players; player < world.players + games; player++) {
        fault = &player->fault;
        if (player->game.store) {
            quit(player);
        }
        fault = NULL;
    }
    if (roll(3) == 0) {
        meddle();
    }
    check_folder();
    remove_folder(NULL);
}

TEST(nothing_that_was_earned_is_ever_lost) {
    for (int i = 0; i < histories; i++) {
        play_history(first_seed + i);
    }
}

/* Longer searches found a loss in each of these. */
TEST(histories_that_once_lost_something_lose_nothing) {
    static const uint32_t SEEDS[] = {101900, 113636, 205206};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        play_history(SEEDS[i]);
    }
}

int main(int argc, char **argv) {
    histories = argc > 1 ? (int)strtol(argv[1], NULL, 10) : histories;
    first_seed = argc > 2 ? (uint32_t)strtol(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_was_earned_is_ever_lost),
        cmocka_unit_test(histories_that_once_lost_something_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
