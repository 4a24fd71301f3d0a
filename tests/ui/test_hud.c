/* What the HUD says, and where it puts its labels, through whole matches that a bot plays. */
#include "bot/bot.h"
#include "match/enemies/enemy.h"
#include "match/lure.h"
#include "match/ruleset.h"
#include "support/test.h"
#include "ui/hud_advice.h"
#include "ui/hud_place.h"
#include "ui/labels.h"
#include "ui/lessons.h"

#include <string.h>

static Match match;
static Bot bot;
static MatchState *const STATE = &match.state;

static void start(Ruleset ruleset, Mode mode, int32_t island) {
    ruleset_load(&match.rules, ruleset);
    match_start(&match, &match.rules, (MatchSetup){mode, island, island, 0});
    bot_start(&bot, SKILL_NORMAL, 1);
}

static bool play_on(void) {
    match_tick(&match, bot_command(&bot, &match));
    return !match_over(&match);
}

static bool hides(const HudPass *pass, Rect box, Vec2 figure) {
    Point feet = scene_project(pass->scene, figure, 0);
    Point head = scene_project(pass->scene, figure, 2 * ONE_UNIT);
    return rect_touches(box, (Rect){feet.x / SUBPIXEL - 3, head.y / SUBPIXEL, feet.x / SUBPIXEL + 4,
                                    feet.y / SUBPIXEL + 2});
}

/* Returns how many labels it checked. */
static int check_labels(int32_t island, int32_t width, int32_t height) {
    Frame frame;
    assert_true(frame_create(&frame, width, height, DEPTH_16));
    Scene *scene = scene_create(width, height);
    Stage *stage = stage_create(width, height, DEPTH_16);
    HudPass pass = {.words = ui_canvas(NULL, width, height, false, false),
                    .scene = scene,
                    .match = &match,
                    .state = STATE,
                    .field = {1, METERS_TOP, width - 1, height - METERS_BOTTOM}};
    int labels = 0;
    for (start(RULESET_NEWEST, MODE_ISLAND, island); play_on();) {
        if (STATE->now % 16 != 0 || STATE->aim.enemies == 0) {
            continue;
        }
        if (labels++ == 0) { /* The camera then stays still. */
            scene_draw(scene, stage, &frame, &match, &(SceneView){0}, true);
            stage_end(stage);
        }
        Rect box = hud_place_beside(&pass, STATE->aim.lost, 70, 23);
        assert_true(rect_holds(pass.field, box));
        assert_false(hides(&pass, box, STATE->player.position));
        assert_false(lure_is_lit(STATE) && hides(&pass, box, STATE->lure.position));
        for (const Enemy *enemy = STATE->enemies; enemy < STATE->enemies + ENEMY_MAX; enemy++) {
            assert_false(enemy_is_alive(enemy) && hides(&pass, box, enemy->position));
        }
    }
    stage_destroy(stage);
    scene_destroy(scene);
    frame_destroy(&frame);
    return labels;
}

TEST(the_label_of_a_cut_hides_no_enemy_and_neither_the_player_nor_the_lure) {
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        assert_true(check_labels(island, 320, 240) > 10);
        assert_true(check_labels(island, 240, 160) > 10);
    }
}

/* A light cut is checked if it takes just the enemies that it showed when the strike began. */
TEST(the_label_promises_the_land_that_the_catch_pays) {
    int checked = 0;
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        Cut cut = {0};
        int32_t promised = 0;
        for (start(RULESET_NEWEST, MODE_ISLAND, island); play_on();) {
            if (STATE->player.state == PLAYER_STRIKING) {
                cut = STATE->aim;
                promised = hud_plates_repaid(&match, &cut);
            }
            const GroundRules *rules = &match.rules.ground;
            if (STATE->last_catch.at == STATE->now && STATE->last_catch.enemies == cut.enemies &&
                STATE->last_catch.plates == plates_count(cut.lost)) {
                int32_t paid = (cut.enemies - rules->unpaid_kills) * rules->regrow_per_kill;
                assert_int_equal(promised, int_clamp(paid, 0, plates_count(cut.lost)));
                checked++;
            }
        }
    }
    assert_true(checked > 10);
}

static bool speaks_of_herding(const char *text) {
    static const char *const WORDS[] = {"lure",   "daze",  "eave",   "charge", "olossus",
                                        "edrock", "hrine", "rittle", "mber",   "streak"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strstr(text, WORDS[i])) {
            return true;
        }
    }
    return false;
}

static int count_herding_texts(Ruleset ruleset) {
    ruleset_load(&match.rules, ruleset);
    Topic topics[TOPIC_MAX];
    int found = 0;
    for (int32_t i = lessons_list(&match.rules, topics) - 1; i >= 0; i--) {
        const Lesson *lesson = topics[i].lesson;
        EnemyGuide guide = enemy_guide(&match.rules, topics[i].enemy);
        found += speaks_of_herding(lesson ? lesson->title : guide.title);
        found += speaks_of_herding(!lesson ? guide.text : lesson->text ? lesson->text : "");
        found += !lesson && speaks_of_herding(guide.advice[ADVICE_USUAL]);
    }
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        found += speaks_of_herding(level_motto(&match.rules, island));
    }
    return found;
}

TEST(classic_has_its_twelve_pages_and_no_word_of_herding) {
    Topic topics[TOPIC_MAX];
    assert_true(count_herding_texts(RULESET_HERDING) > 10);
    assert_int_equal(count_herding_texts(RULESET_CLASSIC), 0);
    assert_int_equal(lessons_list(&match.rules, topics), 12);
    for (start(RULESET_CLASSIC, MODE_CAMPAIGN, 1); play_on();) {
        int32_t message = advice_message(&match);
        assert_false(message >= PROMPT_CAPE && message < PROMPT_COUNT);
        assert_false(message >= ADVICE_TOO_FEW && message < ADVICE_ON_ENEMY);
    }
}

TEST(each_island_explains_its_enemy_and_no_advice_is_blank) {
    for (int32_t island = 2; island <= ISLAND_COUNT; island++) {
        uint32_t seen[ENEMY_KIND_COUNT] = {0};
        for (start(RULESET_NEWEST, MODE_ISLAND, island); play_on();) {
            int32_t index = advice_message(&match) - ADVICE_ON_ENEMY;
            if (index >= 0) {
                seen[index / ADVICE_COUNT] |= 1U << index % ADVICE_COUNT;
            }
        }
        assert_true(seen[level_of(island)->newcomer] != 0);
        for (int i = 0; i < ENEMY_KIND_COUNT * ADVICE_COUNT; i++) {
            EnemyGuide guide = enemy_guide(&match.rules, i / ADVICE_COUNT);
            assert_true(!(seen[i / ADVICE_COUNT] >> i % ADVICE_COUNT & 1) ||
                        guide.advice[i % ADVICE_COUNT][0] != '\0');
        }
    }
}

TEST(the_catch_that_ends_the_lesson_is_praised_once) {
    int praises = 0;
    bool praised = false;
    for (start(RULESET_NEWEST, MODE_ISLAND, 1); play_on();) {
        bool now = advice_celebrates(&match);
        assert_false(now && STATE->wave.waiting);
        praises += now && !praised;
        praised = now;
    }
    assert_int_equal(praises, 1);
}

TEST(the_retry_names_its_buttons_exactly_while_they_count) {
    static Match trial;
    start(RULESET_NEWEST, MODE_CAMPAIGN, 1);
    while (STATE->phase != PHASE_DEFEAT) {
        match_tick(&match, (Command){0});
    }
    int asked = 0;
    while (!match_over(&match)) {
        trial = match;
        match_tick(&trial, (Command){.buttons = BUTTON_STRIKE});
        match_tick(&match, (Command){0});
        bool asks = hud_prompt(&match) == PROMPT_RETRY;
        assert_true(match_over(&match) || asks == (trial.state.tally.retries == 1));
        asked += asks;
    }
    assert_true(asked > TICKS_PER_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_label_of_a_cut_hides_no_enemy_and_neither_the_player_nor_the_lure),
        cmocka_unit_test(the_label_promises_the_land_that_the_catch_pays),
        cmocka_unit_test(classic_has_its_twelve_pages_and_no_word_of_herding),
        cmocka_unit_test(each_island_explains_its_enemy_and_no_advice_is_blank),
        cmocka_unit_test(the_catch_that_ends_the_lesson_is_praised_once),
        cmocka_unit_test(the_retry_names_its_buttons_exactly_while_they_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
