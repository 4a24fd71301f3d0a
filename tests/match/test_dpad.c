/* How the game feels on eight directions and three buttons. */
#include "base/integer.h"
#include "support/arena.h"
#include "support/test.h"

enum { RIGHT = 0, DOWN_RIGHT = 8, DOWN = 16, LEFT = 32, UP = 48 };

static Command pad(Direction move, uint8_t buttons) {
    return (Command){.moving = true, .move = move, .buttons = buttons};
}

static const Command HOLD = {.buttons = BUTTON_STRIKE};

TEST(a_tap_strikes_where_you_face) {
    Match *match = arena_start(5, 1);
    arena_run(match, 20, pad(DOWN_RIGHT, 0));
    arena_run(match, 5, pad(DOWN_RIGHT, BUTTON_STRIKE));
    arena_run(match, 1, pad(LEFT, 0));
    assert_true(arena_await(match, EVENT_STRIKE, 10) > 0);
    assert_int_equal(match->state.player.strike_facing, DOWN_RIGHT);
}

TEST(holding_stands_still_and_a_touch_turns_one_step) {
    Match *match = arena_start(5, 1);
    const Player *player = &match->state.player;
    Vec2 start = player->position;
    arena_run(match, 10, HOLD);
    for (int32_t touches = 1; touches <= 5; touches++) {
        arena_run(match, touches + 2, pad(RIGHT, BUTTON_STRIKE));
        arena_run(match, 3, HOLD);
        assert_int_equal(player->facing, DOWN - touches);
    }
    arena_run(match, 4, pad(LEFT, BUTTON_STRIKE));
    assert_int_equal(player->facing, DOWN - 4);
    assert_memory_equal(&player->position, &start, sizeof start);
    assert_int_equal(match->state.tally.strikes, 0);
}

TEST(a_held_turn_speeds_up_and_stops_at_the_direction_pressed) {
    Match *match = arena_start(5, 1);
    arena_run(match, SECONDS(0.25), pad(RIGHT, BUTTON_STRIKE));
    assert_in_range(DOWN - match->state.player.facing, 2, 4);
    arena_run(match, SECONDS(0.5), pad(RIGHT, BUTTON_STRIKE));
    assert_int_equal(match->state.player.facing, RIGHT);
}

TEST(pressing_the_opposite_way_turns_about_at_once) {
    Match *match = arena_start(5, 1);
    arena_run(match, 1, pad(UP, BUTTON_STRIKE));
    assert_int_equal(match->state.player.facing, UP);
}

TEST(releasing_a_diagonal_keeps_the_diagonal) {
    for (int32_t lag = 0; lag <= 4; lag++) {
        Match *match = arena_start(5, 1);
        arena_run(match, 10, pad(DOWN_RIGHT, 0));
        arena_run(match, lag, pad(RIGHT, 0));
        arena_wait(match, 10);
        assert_int_equal(match->state.player.facing, DOWN_RIGHT);

        arena_run(match, 10, pad(DOWN_RIGHT, 0));
        arena_run(match, 6, pad(DOWN_RIGHT, BUTTON_STRIKE));
        arena_run(match, lag, pad(DOWN, BUTTON_STRIKE));
        arena_run(match, 10, HOLD);
        assert_int_equal(match->state.player.facing, DOWN_RIGHT);
    }
}

TEST(a_deliberate_turn_off_a_diagonal_still_counts) {
    Match *match = arena_start(5, 1);
    arena_run(match, 10, pad(DOWN_RIGHT, 0));
    arena_run(match, 6, pad(RIGHT, 0));
    assert_int_equal(match->state.player.facing, RIGHT);
}

TEST(presses_are_buffered_through_the_end_of_a_cooldown) {
    static const struct {
        Button button;
        EventKind event;
    } CASES[] = {
        {BUTTON_STRIKE, EVENT_WIND_UP}, {BUTTON_DASH, EVENT_DASH}, {BUTTON_RAISE, EVENT_RAISE}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        for (int32_t early = 10; early <= 40; early += 30) {
            Match *match = arena_start(5, 1);
            Player *player = &match->state.player;
            arena_cut(match, arena_find(match, 3, 8));
            player->strike_ready = player->dash_ready = player->raise_ready =
                match->state.now + early;
            arena_run(match, 1, (Command){.buttons = CASES[i].button});
            assert_int_equal(arena_await(match, CASES[i].event, 60), early == 10 ? 9 : -1);
        }
    }
}

TEST(a_buffered_strike_keeps_its_aim) {
    Match *match = arena_start(5, 1);
    match->state.player.strike_ready = match->state.now + 12;
    arena_run(match, 1, HOLD);
    arena_run(match, 30, pad(LEFT, 0));
    assert_int_equal(match->state.tally.strikes, 1);
    assert_int_equal(match->state.player.strike_facing, DOWN);
}

TEST(another_button_calls_a_strike_off) {
    Match *match = arena_start(5, 1);
    arena_run(match, 10, HOLD);
    arena_run(match, 2, (Command){.buttons = BUTTON_STRIKE | BUTTON_DASH});
    assert_int_equal(arena_await(match, EVENT_WIND_UP, SECONDS(1)), -1);
}

TEST(a_stick_faces_directly_while_walking_another_way) {
    Match *match = arena_start(5, 1);
    Vec2 start = match->state.player.position;
    arena_run(match, 10, (Command){.moving = true, .move = DOWN, .aiming = true, .aim = 37});
    assert_int_equal(match->state.player.facing, 37);
    assert_true(match->state.player.position.z > start.z + ONE_UNIT / 2);
}

static bool is_at_brink(const Match *match, Direction way) {
    for (fix16_t along = 0; along < ONE_UNIT * 2 / 3; along += ONE_UNIT / 16) {
        Vec2 point = walk_ahead(match->state.player.position, direction_angle(way), along);
        if (island_plate_at(&match->island, point) == PLATE_NONE) {
            return true;
        }
    }
    return false;
}

/* The player is stopped only where the coast is square to the way they walk, or is a nook. */
TEST(corners_slide_and_nobody_strolls_off_the_coast) {
    int32_t slides = 0;
    for (int32_t seed = 0; seed < 40; seed++) {
        Match *match = arena_start(1 + seed % ISLAND_COUNT, seed);
        const Player *player = &match->state.player;
        Direction way = seed % 8 * 8;
        Vec2 ahead = vec2_polar(direction_angle(way), ONE_UNIT);
        for (int32_t tick = 0; tick < SECONDS(8); tick++) {
            Vec2 before = player->position;
            arena_run(match, 1, pad(way, 0));
            Vec2 step = vec2_sub(player->position, before);
            assert_int_equal(island_plate_at(&match->island, player->position), player->plate);
            assert_false(walk_within(player->position, (Vec2){0, 0}, ONE_UNIT * 9 / 10));
            assert_true(vec2_dot(step, ahead) >= -ONE_UNIT * INT64_C(64));
            slides += int_abs((int32_t)(vec2_cross(step, ahead) >> 16)) > ONE_UNIT / 64;
        }
        assert_false(player->moving);
        for (int32_t turn = -8; turn <= 8; turn += 4) {
            assert_true(is_at_brink(match, direction_add(way, turn)));
        }
    }
    assert_true(slides > 40 * 10);
}

TEST(walking_stops_at_a_chasm_and_a_dash_clears_it) {
    Match *match = arena_start(5, 1);
    const Player *player = &match->state.player;
    match->rules.ground.chasm_ms = 20000;
    PlateSet ring = match->island.neighbours[PLATE_HEART];
    ground_crack(match, ring);
    MatchState start = match->state;
    for (int32_t way = 0; way < DIRECTION_COUNT; way += 8) {
        match_restore(match, &start);
        arena_run(match, SECONDS(1), pad(way, 0));
        assert_int_equal(player->plate, PLATE_HEART);
        arena_run(match, 20, pad(way, BUTTON_DASH));
        assert_int_not_equal(player->plate, PLATE_HEART);
        assert_int_equal(match->state.tally.falls, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_strikes_where_you_face),
        cmocka_unit_test(holding_stands_still_and_a_touch_turns_one_step),
        cmocka_unit_test(a_held_turn_speeds_up_and_stops_at_the_direction_pressed),
        cmocka_unit_test(pressing_the_opposite_way_turns_about_at_once),
        cmocka_unit_test(releasing_a_diagonal_keeps_the_diagonal),
        cmocka_unit_test(a_deliberate_turn_off_a_diagonal_still_counts),
        cmocka_unit_test(presses_are_buffered_through_the_end_of_a_cooldown),
        cmocka_unit_test(a_buffered_strike_keeps_its_aim),
        cmocka_unit_test(another_button_calls_a_strike_off),
        cmocka_unit_test(a_stick_faces_directly_while_walking_another_way),
        cmocka_unit_test(corners_slide_and_nobody_strolls_off_the_coast),
        cmocka_unit_test(walking_stops_at_a_chasm_and_a_dash_clears_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
