/* The preview never lies: whatever it shows in the middle of a real match is what a strike does. */
#include "bot/bot.h"
#include "support/arena.h"
#include "support/test.h"

typedef struct {
    int32_t strikes, heavy, saved, beside_chasm, enemies;
} Seen;

/* Masons and baited Keepers change the island, which no preview can know of. */
static bool is_steady(const MatchState *state) {
    for (int32_t i = 0; i < state->enemy_slots; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy_is_alive(enemy) && (enemy->kind == ENEMY_MASON || enemy->kind == ENEMY_KEEPER)) {
            return false;
        }
    }
    return state->phase == PHASE_PLAY && state->player.state == PLAYER_WALKING &&
           state->now >= state->player.strike_ready && !plates_any(state->ground.detaching) &&
           !state->player.controls.buttons;
}

static void strike_as_shown(Match *match, Direction facing, Seen *seen) {
    MatchState *state = &match->state;
    state->player.shield_until = state->now + SECONDS(10);
    state->heart.health = state->heart.health_max = 10000;
    state->player.lives = 3;
    state->wave.packs_called = 0;          /* so that the island is not won half way */
    match->rules.waves.warning_ms = 10000; /* nor does anything new climb */
    state->ground.growth = -PLATE_MAX / 2;
    arena_run(match, 1, (Command){.aiming = true, .aim = facing, .buttons = BUTTON_STRIKE});
    Cut shown = state->aim;
    seen->beside_chasm += plates_any(state->ground.open);
    arena_wait(match, 1);
    assert_int_equal(state->player.state, PLAYER_STRIKING);

    int32_t falls = state->tally.falls;
    PlateSet open = state->ground.open;
    PlateSet falling = state->ground.falling;
    if (arena_await(match, EVENT_CHASM_OPENED, SECONDS(0.5)) < 0) {
        assert_false(plates_any(shown.opens));
        return;
    }
    assert_true(plates_equal(plates_and(state->ground.open, plates_minus(match->island.all, open)),
                             shown.opens));
    assert_true(plates_equal(plates_minus(state->ground.falling, falling), shown.falls));
    /* An older chasm may close in the same tick, and save a chunk at once. */
    assert_false(plates_any(plates_minus(state->ground.detaching, shown.holds)));
    assert_true(plates_equal(state->ground.detaching, shown.holds) ||
                arena_heard(match, EVENT_CHUNK_SAVED));
    PlateSet lost = shown.falls;
    uint64_t fell = 0;
    for (int32_t tick = 0; tick == 0 || plates_any(state->ground.detaching); tick++) {
        assert_true(tick < SECONDS(8));
        arena_wait(match, 1);
        lost = plates_or(lost, plates_and(state->ground.falling, shown.holds));
        for (int32_t i = 0; i < state->enemy_slots; i++) {
            fell |= (uint64_t)(state->enemies[i].state == ENEMY_FALLING) << i;
        }
    }
    assert_true(plates_equal(lost, shown.lost));
    assert_int_equal(state->tally.falls - falls, shown.drops_player);
    assert_true((shown.caught & ~fell) == 0);
    seen->strikes++;
    seen->heavy += plates_any(plates_and(shown.holds, shown.lost));
    seen->saved += plates_any(plates_minus(shown.holds, shown.lost));
    seen->enemies += shown.enemies;
}

TEST(the_preview_never_lies) {
    static Match match;
    Rules rules = *arena_rules();
    Seen seen = {0};
    rules.islands[0].confirm_plates = 0;
    for (int32_t seed = 0; seed < 10; seed++) {
        Bot bot;
        match_start(&match, &rules, (MatchSetup){MODE_ISLAND, 1 + seed % ISLAND_COUNT, seed, 0});
        bot_start(&bot, SKILL_NOVICE, seed);
        while (!match_over(&match)) {
            match_tick(&match, bot_command(&bot, &match));
            if (match.state.now % 12 == 0 && is_steady(&match.state)) {
                MatchState before = match.state;
                strike_as_shown(&match, random_hash(seed, before.now) % DIRECTION_COUNT, &seen);
                match_restore(&match, &before);
                match.rules = rules;
            }
        }
    }
    assert_true(seen.strikes > 1000 && seen.heavy > 100 && seen.saved > 100);
    assert_true(seen.beside_chasm > 100 && seen.enemies > 100);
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
    return cmocka_run_group_tests(tests, NULL, NULL);
}
