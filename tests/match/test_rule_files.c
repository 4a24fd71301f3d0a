#include "match/rules/rule_table.h"
#include "support/arena.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static Rules rules;
static Error error;

static bool reads(const char *text) {
    rules = *arena_rules();
    return rules_read(&rules, (Text){"mine.ini", text, strlen(text)}, &error);
}

static void refused(const char *text, const char *place, const char *cause) {
    assert_false(reads(text));
    assert_contains(error.message, place);
    assert_contains(error.message, cause);
    assert_memory_equal(&rules, arena_rules(), sizeof rules);
}

TEST(each_rule_set_is_official) {
    /* After changing data/rules.ini, run `make golden`. */
    assert_true(rules_official(arena_rules()));
}

TEST(a_file_changes_only_what_it_names_and_is_not_official) {
    assert_true(reads("[player]\nlives = 9\n"));
    assert_int_equal(rules.player.lives, 9);
    assert_false(rules_official(&rules));
    rules.player.lives = arena_rules()->player.lives;
    assert_memory_equal(&rules, arena_rules(), sizeof rules);
}

TEST(changing_any_one_value_is_not_official) {
    for (int32_t i = 0; i < RULE_SECTION_COUNT; i++) {
        RuleSection section = rule_section(i);
        for (const RuleKey *key = section.keys; key < section.keys + section.key_count; key++) {
            char name[RULE_NAME_SIZE];
            rules = *arena_rules();
            snprintf(name, sizeof name, "%s.%s", section.name, key->name);
            if (key->type == RULE_WAVE) {
                assert_true(rules_set(&rules, slice_of(name), slice_of("12 masons"), &error));
            } else {
                *(uint32_t *)((char *)&rules + section.offset + key->offset) ^= 1;
            }
            assert_false(rules_official(&rules));
        }
    }
}

TEST(a_file_as_people_save_it_reads_the_same) {
    assert_true(reads("[island2]\nwave1 = 3 crawlers 1 brute / 1 keeper & 2 leapers\n"));
    Rules clean = rules;
    assert_true(reads("\xEF\xBB\xBF; mine\r\n\r\n [ Island2 ]\r\n\tWAVE1=3 Crawler, 1 BRUTES/1 "
                      "keeper&2 leapers # x"));
    assert_memory_equal(&rules, &clean, sizeof rules);
    const WaveRules *wave = &rules.islands[1].waves[0];
    assert_int_equal(wave->pack_count, 3);
    assert_int_equal(wave->packs[0].counts[ENEMY_CRAWLER], 3);
    assert_true(!wave->packs[1].joined && wave->packs[2].joined);
}

TEST(a_wrong_value_is_refused_with_its_line_and_range) {
    refused("[player]\n\nlives = 10\n", "mine.ini:3:", "1 to 9");
    refused("[player]\nlives = 2.5\n", "mine.ini:2:", "1 to 9");
    refused("[player]\nlives =\n", "mine.ini:2:", "1 to 9");
    refused("[island1]\nseed = 4294967296\n", "mine.ini:2:", "0 to 4294967295");
    refused("[player]\nlifes = 2\n", "mine.ini:2:", "no rule \"lifes\"");
    refused("[keeper]\nspeed_cm_s = 50\n", "mine.ini:2:", "[keeper] has no rule");
    refused("[lure]\nlife_ms = -1\n", "mine.ini:2:", "0 to 60000");
    refused("[leg]\nlured_cm_s = 50\n", "mine.ini:2:", "[leg] has no rule");
    refused("[island6]\nseed = 2\n", "mine.ini:2:", "no section [island6]");
    refused("lives = 2\n", "mine.ini:1:", "needs a section");
    refused("[player]\nlives = 2\nlives = 3\n", "mine.ini:3:", "already set on line 2");
    refused("[island1]\nplates_min = 70\n", "mine.ini:2:", "from 40 to plates_max");
    refused("[island5]\n\nplates_max = 70\n", "mine.ini:3:", "plates_max, which is 70");
}

TEST(a_wrong_wave_is_refused_with_its_line_and_cause) {
    refused("[island1]\nwave1 = 3 dragons\n", "mine.ini:2: an enemy must be crawler, brute, ",
            "not \"dragons\"");
    refused("[island1]\nwave1 = crawler\n", "mine.ini:2:", "1 to 12");
    refused("[island1]\nwave1 = 9 crawlers 4 brutes\n", "mine.ini:2:", "1 to 12 enemies");
    refused("[island1]\nwave1 = 1 brute //\n", "mine.ini:2:", "1 to 12 enemies");
    refused("[island1]\nwave1 = 1 brute/1 brute/1 brute/1 brute/1 brute/1 brute/1 brute\n",
            "mine.ini:2:", "1 to 6 packs");
    refused("[island1]\nwave6 =\n", "mine.ini:2:", "\"none\" removes a wave");
    refused("[island1]\nwave2 = none\n", "mine.ini:2:", "leave no gap");
    refused("[island1]\nwave8 = 1 brute\nwave7 = none\n", "mine.ini:", "leave no gap");
}

static void copy_pair(void *user, const char *name, const char *value) {
    assert_true(rules_set(user, slice_of(name), slice_of(value), &error));
}

TEST(flat_pairs_carry_every_value) {
    memset(&rules, 0, sizeof rules);
    assert_false(rules_check(&rules, &error));
    rules_each(arena_rules(), copy_pair, &rules);
    assert_true(rules_check(&rules, &error));
    assert_memory_equal(&rules, arena_rules(), sizeof rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_set_is_official),
        cmocka_unit_test(a_file_changes_only_what_it_names_and_is_not_official),
        cmocka_unit_test(changing_any_one_value_is_not_official),
        cmocka_unit_test(a_file_as_people_save_it_reads_the_same),
        cmocka_unit_test(a_wrong_value_is_refused_with_its_line_and_range),
        cmocka_unit_test(a_wrong_wave_is_refused_with_its_line_and_cause),
        cmocka_unit_test(flat_pairs_carry_every_value),
    };
    return RUN_UNDER_BOTH_RULESETS(tests);
}
