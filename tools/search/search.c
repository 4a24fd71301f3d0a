/* search ISLAND SEED [no-lure]: looks for the best way to play one match, with the real rules.
 *
 * Every second and a half it tries each tactic for that long, lets a bot finish the match, and
 * keeps the tactic with the best end. It sees the future, so no player should expect to match it.
 * With "no-lure" it never plants the lure, which shows what the best play without herding can
 * reach. */
#include "base/integer.h"
#include "bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

enum { TURN_TICKS = 90, STRIKE_AT = 20 };

/* A tactic is a bot's play, with some buttons taken away or pressed on top. */
static const struct {
    const char *name;
    Skill skill;
    uint8_t withheld, extra;
} TACTICS[] = {
    {"carry on", SKILL_CAREFUL, 0, 0},
    {"cut at once", SKILL_HASTY, 0, 0},
    {"nibble", SKILL_NIBBLER, 0, 0},
    {"cut big", SKILL_SPENDTHRIFT, 0, 0},
    {"camp", SKILL_CAMPER, 0, 0},
    {"delay", SKILL_IDLE, 0, 0},
    {"hold the strike", SKILL_CAREFUL, BUTTON_STRIKE, 0},
    {"extra strike", SKILL_IDLE, 0, BUTTON_STRIKE},
    {"extra heave", SKILL_CAREFUL, 0, BUTTON_RAISE},
    {"extra dash", SKILL_CAREFUL, 0, BUTTON_DASH},
    {"extra lure", SKILL_CAREFUL, 0, BUTTON_LURE},
};

typedef struct {
    MatchState state;
    Bot bot;
} Position;

static Match match;
static bool lures = true;

static void tick(Bot *bot, uint8_t withheld, uint8_t extra) {
    Command command = bot_command(bot, &match);
    command.buttons = (uint8_t)((command.buttons | extra) & ~withheld & ~(lures ? 0 : BUTTON_LURE));
    match_tick(&match, command);
}

static Position try_tactic(const Position *from, int32_t tactic) {
    match_restore(&match, &from->state);
    Bot own = from->bot;
    Bot other;
    bot_start(&other, TACTICS[tactic].skill, (uint32_t)match.state.now);
    bool is_own = TACTICS[tactic].skill == SKILL_CAREFUL;
    for (int32_t i = 0; i < TURN_TICKS; i++) {
        tick(is_own ? &own : &other, TACTICS[tactic].withheld,
             i == STRIKE_AT ? TACTICS[tactic].extra : 0);
    }
    return (Position){match.state, own};
}

/* A win is worth its score. Among losses, the one with more enemies dropped is the better. */
static int64_t finish(Bot bot) {
    while (match.state.result == RESULT_NONE) {
        tick(&bot, 0, 0);
    }
    const Tally *tally = &match.state.tally;
    return match.state.result == RESULT_WON ? tally->score : tally->kills - INT32_MAX;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: search ISLAND SEED [no-lure]\n", stderr);
        return 2;
    }
    lures = argc == 3;
    Rules rules;
    rules_built_in(&rules);
    MatchSetup setup = {MODE_ISLAND, int_clamp((int32_t)strtol(argv[1], NULL, 10), 1, ISLAND_COUNT),
                        (uint32_t)strtoul(argv[2], NULL, 10), 0};
    match_start(&match, &rules, setup);
    Position best = {.state = match.state};
    bot_start(&best.bot, lures ? SKILL_CAREFUL : SKILL_HASTY, setup.seed);
    int32_t chosen[COUNT_OF(TACTICS)] = {0};
    int64_t most = finish(best.bot);
    while (best.state.result == RESULT_NONE) {
        Position from = best;
        int32_t pick = 0;
        best = try_tactic(&from, 0); /* Carrying on leads to the end that is already known. */
        for (int32_t tactic = 1; tactic < COUNT_OF(TACTICS); tactic++) {
            Position next = try_tactic(&from, tactic);
            int64_t value = finish(next.bot);
            if (value > most) {
                most = value;
                best = next;
                pick = tactic;
            }
        }
        chosen[pick]++;
    }
    const Tally *tally = &best.state.tally;
    printf("island %d, seed %u%s: %s in %d s, score %d, %d enemies in %d catches", setup.island,
           setup.seed, lures ? "" : ", no lure", best.state.result == RESULT_WON ? "won" : "lost",
           tally->ticks / TICKS_PER_SECOND, tally->score, tally->kills, tally->killing_chunks);
    for (int32_t i = 1; i < COUNT_OF(TACTICS); i++) {
        if (chosen[i] > 0) {
            printf("; %s %d", TACTICS[i].name, chosen[i]);
        }
    }
    puts("");
    return 0;
}
