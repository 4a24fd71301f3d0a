/* Records the golden replays into the current folder, with bots at the controls. Fails unless they
 * show every island, mode, enemy and result between them. */
#include "base/integer.h"
#include "bot/bot.h"
#include "puzzle/built_in.h"
#include "save/replay_file.h"

#include <stdio.h>

typedef struct {
    const char *file;
    MatchSetup setup;
    Skill skill;
    int32_t seconds; /* on the last island that it reaches */
} BotRun;

/* Short, for slow emulators: most begin at their island's last wave. */
static const BotRun GOLDEN[] = {
    {"lesson.fwr", {MODE_ISLAND, 1, 1, 0}, SKILL_NORMAL, 20},
    {"daily.fwr", {MODE_DAILY, 2, 20270102, WAVE_MAX}, SKILL_CAREFUL, 60},
    {"defeat.fwr", {MODE_ISLAND, 3, 4294967295U, WAVE_MAX}, SKILL_BLIND, 90},
    {"campaign.fwr", {MODE_CAMPAIGN, 4, 0, WAVE_MAX}, SKILL_CAREFUL, 5},
    {"endless.fwr", {MODE_ENDLESS, 5, 7, 11}, SKILL_NOVICE, 30},
    {"puzzle.fwr", {MODE_PUZZLE, 2, 13, 0}, SKILL_CAREFUL, 10},
    {"expedition.fwr", {MODE_EXPEDITION + 2, 1, 4, WAVE_MAX}, SKILL_CAREFUL, 50},
};

/* A bit for each that has been seen. */
typedef struct {
    uint32_t islands, modes, enemies, results;
} Seen;

static void look(Seen *seen, const Match *match) {
    seen->islands |= 1U << (match->state.island - 1);
    seen->modes |= 1U << int_min(match->setup.mode, MODE_EXPEDITION);
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        const Enemy *enemy = &match->state.enemies[i];
        seen->enemies |= (uint32_t)(enemy->state > ENEMY_CLIMBING) << enemy->kind;
    }
}

static bool record(const BotRun *run, Seen *seen) {
    static Match match;
    Rules rules;
    Bot bot;
    rules_built_in(&rules);
    if (puzzle_number(run->setup) > 0) {
        Puzzle puzzle;
        puzzle_built_in(&puzzle, puzzle_number(run->setup));
        rules = puzzle.rules;
    }
    match_start(&match, &rules, run->setup);
    bot_start(&bot, run->skill, run->setup.seed);
    Recorder *recorder = recorder_create(&match, (ReplaySink){0}, 0);
    recorder_note(recorder, NOTE_BOT, 0);
    for (int32_t left = run->seconds * TICKS_PER_SECOND; left > 0 && !match_over(&match);) {
        Command command = bot_command(&bot, &match);
        match_tick(&match, command);
        recorder_tick(recorder, &match, command, 0);
        look(seen, &match);
        left -= match.setup.mode != MODE_CAMPAIGN || match.state.island == ISLAND_COUNT;
    }
    recorder_end(recorder, &match);
    seen->results |= 1U << match.state.result;
    Error error;
    bool saved = replay_save(recorder, run->file, &error);
    recorder_destroy(recorder);
    if (!saved) {
        fprintf(stderr, "%s\n", error.message);
    }
    return saved;
}

int main(void) {
    Seen seen = {0};
    for (int32_t i = 0; i < COUNT_OF(GOLDEN); i++) {
        if (!record(&GOLDEN[i], &seen)) {
            return 1;
        }
    }
    if (seen.islands != (1U << ISLAND_COUNT) - 1 || seen.enemies != (1U << ENEMY_KIND_COUNT) - 1 ||
        seen.modes != (2U << MODE_EXPEDITION) - 1 || seen.results != 7) {
        fprintf(stderr, "something is not covered: islands %x, modes %x, enemies %x, results %x\n",
                seen.islands, seen.modes, seen.enemies, seen.results);
        return 1;
    }
    return 0;
}
