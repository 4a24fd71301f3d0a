#include "bot/bot.h"
#include "match/state/fields.h"
#include "match/state/serialize.h"
#include "support/arena.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

static Match match, other;
static Bot bot;

static void play(Mode mode, int32_t island, int32_t ticks) {
    MatchSetup setup = {mode, island, 4, 3};
    match_start(&match, arena_rules(), setup);
    match_start(&other, arena_rules(), setup);
    bot_start(&bot, SKILL_NOVICE, 4);
    for (int32_t tick = 0; tick < ticks; tick++) {
        match_tick(&match, bot_command(&bot, &match));
    }
}

TEST(a_part_is_the_xxh64_of_its_tagged_fields_that_are_not_zero) {
    static const uint8_t ENTRIES[] = {1, 0, 0, 0, 0x34, 0x12, 0, 0, 4, 0, 0, 0, 40, 0, 0, 0};
    MatchState state = {.heart = {.health = 0x1234, .land_floor = 40, .hurt_at = 9}};
    Digest digest = state_digest(&state);
    assert_true(digest.parts[PART_HEART] == XXH64(ENTRIES, sizeof ENTRIES, PART_HEART));
    assert_true(digest.whole == digest.parts[PART_HEART]);
}

TEST(each_rule_field_changes_its_own_part_and_no_picture_field_changes_any) {
    play(MODE_ISLAND, 5, 400);
    Digest before = state_digest(&match.state);
    bool taken[PART_COUNT][256] = {{false}};
    for (const FieldGroup *group = FIELD_GROUPS; group < FIELD_GROUPS + FIELD_GROUP_COUNT;
         group++) {
        for (const Field *field = group->fields; field < group->fields + group->field_count;
             field++) {
            MatchState state = match.state;
            void *place = (char *)&state + field_offset(group, field, group->count > 1);
            field_write(place, field->type, field_read(place, field->type) ^ 1);
            Digest after = state_digest(&state);
            assert_int_equal(after.whole != before.whole, field->tag != 0);
            for (int32_t part = 0; part < PART_COUNT; part++) {
                assert_int_equal(after.parts[part] != before.parts[part],
                                 field->tag != 0 && part == group->part);
            }
            assert_false(field->tag != 0 && taken[group->part][group->tag_base + field->tag]);
            taken[group->part][group->tag_base + field->tag] = field->tag != 0;
        }
    }
}

/* So a hash that agrees means that the rest of the match will. */
TEST(no_rule_reads_a_picture_field) {
    play(MODE_CAMPAIGN, 4, 0);
    while (!match_over(&match)) {
        assert_true(match.state.now < SECONDS(3600));
        Command command = bot_command(&bot, &match);
        for (const FieldGroup *group = FIELD_GROUPS;
             match.state.now % 7 == 0 && group < FIELD_GROUPS + FIELD_GROUP_COUNT; group++) {
            for (const Field *field = group->fields; field < group->fields + group->field_count;
                 field++) {
                for (int32_t i = 0; i < group->count && field->tag == 0; i++) {
                    field_write((char *)&other.state + field_offset(group, field, i), field->type,
                                0);
                }
            }
        }
        other.state.aim = (Cut){0};
        match_tick(&match, command);
        match_tick(&other, command);
        assert_true(state_digest(&match.state).whole == state_digest(&other.state).whole);
    }
}

TEST(a_loaded_state_plays_on_the_same) {
    play(MODE_CAMPAIGN, 3, 0);
    bot_start(&bot, SKILL_NORMAL, 4);
    while (!match_over(&match)) {
        assert_true(match.state.now < SECONDS(3600));
        match_tick(&match, bot_command(&bot, &match));
        if (match.state.now % 23 != 0) {
            continue;
        }
        assert_true(arena_save_and_load(&match, &other));
        assert_true(state_digest(&other.state).whole == state_digest(&match.state).whole);
        assert_true(plates_equal(other.state.aim.lost, match.state.aim.lost));
        assert_int_equal(other.state.prompt, match.state.prompt);
        assert_int_equal(other.state.enemy_slots, match.state.enemy_slots);
        assert_memory_equal(other.state.ground.steps, match.state.ground.steps, PLATE_MAX);
        for (int32_t i = 0; i < 22; i++) {
            Command command = bot_command(&bot, &match);
            match_tick(&match, command);
            match_tick(&other, command);
        }
        assert_true(state_digest(&other.state).whole == state_digest(&match.state).whole);
    }
    assert_int_equal(other.state.island, ISLAND_COUNT);
}

TEST(the_table_fits_the_serialized_size) {
    int32_t size = 0;
    for (int32_t i = 0; i < FIELD_GROUP_COUNT; i++) {
        size += 4 * FIELD_GROUPS[i].count * FIELD_GROUPS[i].field_count;
    }
    assert_true(size <= STATE_SERIALIZED_SIZE);
}

TEST(a_damaged_state_is_refused_and_leaves_the_match_alone) {
    play(MODE_ISLAND, 1, 400);
    for (int32_t damage = 0; damage < 6; damage++) {
        MatchState state = match.state;
        state.island = damage == 0 ? ISLAND_COUNT + 1 : state.island;
        state.player.plate = damage == 1 ? 90 : state.player.plate;
        state.enemies[0].position.x = damage == 2 ? INT32_MAX : state.enemies[0].position.x;
        state.ground.plates[PLATE_HEART].state = damage == 3 ? PLATE_GONE : PLATE_INTACT;
        state.player.since = damage == 4 ? state.now + 1 : state.player.since;
        state.phase = damage == 5 ? PHASE_VICTORY : state.phase;
        state.seed += damage;
        static Match damaged;
        damaged.setup = match.setup;
        damaged.state = state;
        assert_false(arena_save_and_load(&damaged, &other));
        assert_int_equal(other.state.now, 0);
        assert_memory_equal(other.island.sites, match.island.sites, sizeof match.island.sites);
    }
}

static void add_line(void *user, StatePart part, const char *name, const char *value) {
    char *text = user;
    snprintf(text + strlen(text), 100, "%s %s=%s\n", PART_NAMES[part], name, value);
}

TEST(the_dump_names_fields_and_gives_kinds_as_words) {
    char text[1000] = "";
    MatchState state = {.now = 7, .enemy_slots = 4};
    state.enemies[3] = (Enemy){.state = ENEMY_FREE, .kind = ENEMY_KEEPER, .position.x = -5};
    state_each(&state, add_line, text);
    assert_string_equal(text, "clock now=7\nenemies enemies[3].state=free\n"
                              "enemies enemies[3].kind=keeper\nenemies enemies[3].position.x=-5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_is_the_xxh64_of_its_tagged_fields_that_are_not_zero),
        cmocka_unit_test(each_rule_field_changes_its_own_part_and_no_picture_field_changes_any),
        cmocka_unit_test(no_rule_reads_a_picture_field),
        cmocka_unit_test(a_loaded_state_plays_on_the_same),
        cmocka_unit_test(the_table_fits_the_serialized_size),
        cmocka_unit_test(a_damaged_state_is_refused_and_leaves_the_match_alone),
        cmocka_unit_test(the_dump_names_fields_and_gives_kinds_as_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
