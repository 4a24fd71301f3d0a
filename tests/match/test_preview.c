/* The preview never lies: whatever it shows in the middle of a real match is what a strike does. */
#include "bot/bot.h"
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

/* These count the strikes that were checked, to show that each case came up. */
typedef struct {
    int32_t strikes, heavy, saved, beside_chasm, enemies, scored;
    int32_t beside_kind[PLATE_KIND_COUNT], beside_enemy[ENEMY_KIND_COUNT];
} Seen;

/* A trial is one strike, with the preview and the state from just before it. */
typedef struct {
    Match *match;
    MatchState before;
    Cut shown;
    uint64_t aboard; /* These enemies stand on the land, and are not charging across it. */
    uint64_t fell;
    PlateSet lost;
    bool disturbed; /* An enemy has changed the island, which no preview can know of. */
    bool streak_broke;
} Trial;

static void check(const Trial *trial, bool holds, const char *what) {
    const MatchState *state = &trial->before;
    if (!holds) {
        fail_msg("island %d, seed %u, tick %d: the preview is wrong about %s", state->island,
                 state->seed, state->now, what);
    }
}

static bool can_strike(const MatchState *state) {
    return state->phase == PHASE_PLAY && state->player.state == PLAYER_WALKING &&
           state->now >= state->player.strike_ready && !plates_any(state->ground.detaching) &&
           !plates_any(state->ground.cracking);
}

/* The player cannot be hurt, the island cannot be won or lost, and nothing climbs or regrows. */
static void shelter(Match *match) {
    MatchState *state = &match->state;
    state->player.shield_until = state->now + SECONDS(30);
    state->player.controls = (Controls){0};
    state->player.lives = 3;
    state->heart.health = state->heart.health_max = 10000;
    state->wave.overdue_at = 0;
    state->wave.next_at = state->now + SECONDS(30);
    state->ground.growth = -10 * PLATE_MAX;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        if (state->enemies[i].state == ENEMY_WARNED) {
            state->enemies[i].until = state->now + SECONDS(30);
        }
    }
}

static void watch_tick(Trial *trial) {
    const MatchState *state = &trial->match->state;
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        bool acts = enemy->state == ENEMY_WINDING && enemy->until == state->now + 1;
        trial->streak_broke |= acts && enemy->act == ACT_BITE;
        trial->disturbed |= acts && enemy->act == ACT_ABILITY && ability_of(enemy)->mends;
    }
    arena_wait(trial->match, 1);
    trial->streak_broke |= arena_heard(trial->match, EVENT_LURE_ENDED);
    trial->lost =
        plates_or(trial->lost, plates_minus(state->ground.falling, trial->before.ground.falling));
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        bool is_new = enemy->since == state->now;
        bool moves_anchor = ability_of(enemy)->roots && enemy->state != ENEMY_FALLING &&
                            enemy->state != ENEMY_WINDING;
        bool slams = enemy_is_slamming(&trial->before.enemies[i]) &&
                     trial->before.enemies[i].until == state->now;
        /* A mason that the heart throws back no longer keeps its plate shut. */
        bool unpins = enemy_is_pinning(trial->match, &trial->before.enemies[i]) &&
                      enemy->state == ENEMY_AIRBORNE && state->player.state == PLAYER_STRIKING;
        trial->disturbed |= slams || unpins || (is_new && moves_anchor);
        trial->fell |= (uint64_t)(is_new && enemy->state == ENEMY_FALLING) << i;
    }
}

static void count_cases(const Trial *trial, Seen *seen) {
    const Cut *shown = &trial->shown;
    PlateSet cut = plates_or(shown->opens, plates_or(shown->falls, shown->holds));
    PlateSet near = plates_or(cut, island_around(&trial->match->island, cut));
    seen->strikes++;
    seen->heavy += plates_any(plates_and(shown->holds, shown->lost));
    seen->saved += plates_any(plates_minus(shown->holds, shown->lost));
    seen->beside_chasm += plates_any(trial->before.ground.open);
    seen->enemies += shown->enemies;
    for (int32_t kind = 0; kind < PLATE_KIND_COUNT; kind++) {
        seen->beside_kind[kind] += plates_any(plates_and(near, trial->before.ground.kinds[kind]));
    }
    for (int32_t i = 0; i < trial->before.enemy_slots; i++) {
        const Enemy *enemy = &trial->before.enemies[i];
        seen->beside_enemy[enemy->kind] += enemy_is_aboard(enemy) && plates_has(near, enemy->plate);
    }
}

static void check_opening(const Trial *trial) {
    const Ground *ground = &trial->match->state.ground;
    const Cut *shown = &trial->shown;
    check(trial, plates_equal(plates_minus(ground->open, trial->before.ground.open), shown->opens),
          "what opens");
    check(trial, plates_equal(trial->lost, shown->falls), "what falls at once");
    /* An older chasm may close in the same tick, and save a chunk at once. */
    check(trial,
          !plates_any(plates_minus(ground->detaching, shown->holds)) &&
              (plates_equal(ground->detaching, shown->holds) ||
               arena_heard(trial->match, EVENT_CHUNK_SAVED)),
          "what holds");
}

static void check_outcome(const Trial *trial, Seen *seen) {
    const Tally *tally = &trial->match->state.tally;
    const Cut *shown = &trial->shown;
    check(trial, plates_equal(trial->lost, shown->lost), "the land lost");
    check(trial, tally->falls - trial->before.tally.falls == shown->drops_player, "the player");
    check(trial, shown->enemies == __builtin_popcountll(shown->caught), "its own count");
    check(trial, (shown->caught & ~trial->fell) == 0, "an enemy that got away");
    /* While a heavy chunk holds, more enemies may be thrown onto it. */
    check(trial, plates_any(shown->holds) || (trial->fell & trial->aboard & ~shown->caught) == 0,
          "an enemy that fell");
    const Ground *before = &trial->before.ground;
    PlateSet returning = plates_or(before->open, plates_minus(shown->holds, shown->lost));
    bool shrine_may_return = plates_any(plates_and(returning, before->kinds[PLATE_SHRINE]));
    if (trial->fell == shown->caught && !trial->streak_broke && !shown->drops_player) {
        /* What falls later may gain from the streak of the first catch, or from a shrine that is
         * back. */
        bool may_gain =
            plates_any(shown->holds) &&
            (shrine_may_return || tally->killing_chunks > trial->before.tally.killing_chunks + 1);
        int32_t points = tally->score - trial->before.tally.score;
        check(trial, may_gain ? points >= shown->points : points == shown->points, "the points");
        seen->scored += shown->points > 0;
    }
}

static void strike_as_shown(Match *match, Direction facing, Seen *seen) {
    MatchState *state = &match->state;
    shelter(match);
    arena_run(match, 1, (Command){.aiming = true, .aim = facing, .buttons = BUTTON_STRIKE});
    Trial trial = {.match = match, .before = *state, .shown = state->aim};
    if (plates_any(state->ground.detaching)) {
        return;
    }
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        trial.aboard |= (uint64_t)(enemy_is_aboard(enemy) && enemy->state != ENEMY_CHARGING) << i;
    }
    watch_tick(&trial);
    assert_int_equal(state->player.state, PLAYER_STRIKING);
    for (int32_t tick = 0; ground_is_braced(state); tick++) {
        assert_true(tick < SECONDS(4));
        watch_tick(&trial);
    }
    if (trial.disturbed) {
        return;
    }
    check_opening(&trial);
    for (int32_t tick = 0; plates_any(state->ground.detaching) && !trial.disturbed; tick++) {
        assert_true(tick < SECONDS(20));
        watch_tick(&trial);
    }
    if (!trial.disturbed) {
        check_outcome(&trial, seen);
        count_cases(&trial, seen);
    }
}

/* Tries the bot's own aim, which often has a crowd in it, and random ones. */
static void strike_throughout(Match match, Seen *seen) {
    MatchSetup setup = match.setup;
    Bot bot;
    bot_start(&bot, SKILL_NOVICE, setup.seed);
    while (!match_over(&match) && match.state.now < SECONDS(120)) {
        match_tick(&match, bot_command(&bot, &match));
        MatchState *state = &match.state;
        if (state->now % 12 == 0 && can_strike(state)) {
            MatchState before = *state;
            uint32_t bits = random_hash(setup.seed, state->now);
            strike_as_shown(&match, bits & 64 ? state->player.facing : bits % DIRECTION_COUNT,
                            seen);
            match_restore(&match, &before);
        }
    }
}

static Match opening;

TEST(the_preview_never_lies) {
    Rules rules = *arena_rules();
    Seen seen = {0};
    rules.islands[0].confirm_plates = 0;
    for (int32_t seed = 0; seed < 2 * ISLAND_COUNT; seed++) {
        int32_t skipped = seed < ISLAND_COUNT ? 0 : WAVE_MAX;
        match_start(&opening, &rules,
                    (MatchSetup){MODE_ISLAND, 1 + seed % ISLAND_COUNT, seed, skipped});
        strike_throughout(opening, &seen);
    }
    assert_true(seen.strikes > 500 && seen.heavy > 30 && seen.saved > 30);
    assert_true(seen.beside_chasm > 30 && seen.enemies > 100 && seen.scored > 30);
    for (const IslandRules *island = rules.islands; island < rules.islands + ISLAND_COUNT;
         island++) {
        for (int32_t kind = 0; kind < PLATE_KIND_COUNT; kind++) {
            assert_true(island->kind_counts[kind] == 0 || seen.beside_kind[kind] > 0);
        }
        for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
            assert_true(rules_first_wave_with(island, kind) == 0 || seen.beside_enemy[kind] > 0);
        }
    }
}

TEST(the_preview_never_lies_under_any_mix_of_upgrades) {
    Random random = random_stream(1, 1);
    Seen seen = {0};
    for (int32_t round = 0; round < 12; round++) {
        arena_start_journey(&opening, &random);
        strike_throughout(opening, &seen);
    }
    assert_true(seen.strikes > 1000 && seen.heavy > 30 && seen.enemies > 300 && seen.scored > 100);
}

/* Checked against the corners themselves, in floating point. */
TEST(the_fault_is_the_line_across_the_aim_just_beyond_your_plate) {
    const Match *match = arena_start(5, 11);
    const Island *island = &match->island;
    for (int32_t plate = 0; plate < island->plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
            double x = __builtin_cos(facing * 3.14159265358979 / 32) / 65536;
            double z = __builtin_sin(facing * 3.14159265358979 / 32) / 65536;
            double near[PLATE_MAX];
            double far[PLATE_MAX];
            for (int32_t i = 0; i < island->plate_count; i++) {
                near[i] = 99;
                far[i] = -99;
                for (int32_t c = 0; c < island->plates[i].corner_count; c++) {
                    double along =
                        island->plates[i].corners[c].x * x + island->plates[i].corners[c].z * z;
                    near[i] = along < near[i] ? along : near[i];
                    far[i] = along > far[i] ? along : far[i];
                }
            }
            PlateSet fault = fault_plates(&match->tables, island, plate, facing);
            assert_false(plates_has(fault, plate));
            for (int32_t i = 0; i < island->plate_count; i++) {
                bool touches = plates_any(
                    plates_and(island->neighbours[i], plates_or(fault, plates_one(plate))));
                if (plates_has(fault, i)) {
                    assert_true(near[i] < far[plate] + 0.02 && far[i] > far[plate] - 0.02);
                } else if (touches) {
                    assert_false(near[i] < far[plate] - 0.02 && far[i] > far[plate] + 0.02);
                }
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_never_lies),
        cmocka_unit_test(the_fault_is_the_line_across_the_aim_just_beyond_your_plate),
    };
    const struct CMUnitTest upgraded[] = {
        cmocka_unit_test(the_preview_never_lies_under_any_mix_of_upgrades)};
    return RUN_UNDER_BOTH_RULESETS(tests) + cmocka_run_group_tests(upgraded, NULL, NULL);
}
