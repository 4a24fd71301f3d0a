#include "save/run_tally.h"

#include "base/integer.h"
#include "replay/playback.h"
#include "save/replay_file.h"

Record *tally_match(Progress *progress, Ruleset ruleset, const Match *match,
                    const int32_t splits[SPLIT_MAX], bool timed, NewBests *bests) {
    const MatchState *state = &match->state;
    RunOutcome outcome = {state->result, state->tally.ticks,      state->tally.score,
                          !timed,        segments_cleared(match), splits};
    Record *record = progress_record(progress, ruleset, match->setup);
    *bests = record ? record_note_run(record, &outcome) : (NewBests){0};
    return record;
}

/* Returns false at a desync. Medals from before it are kept. */
static bool play(Playback *playback, Progress *earned, int32_t splits[SPLIT_MAX]) {
    const Match *match = playback_match(playback);
    while (playback_step(playback)) {
        if (playback_desync(playback).tick >= 0) {
            return false;
        }
        split_list_note(match, splits);
        progress_note_victory(earned, match);
    }
    return true;
}

Tallied tally_replay(Progress *progress, const Replay *replay, const Run *run, bool medals_only) {
    Ruleset ruleset = RULESET_NEWEST;
    bool counts = !replay_assisted(replay) && ruleset_find(&replay->rules, &ruleset);
    Playback *playback = playback_create(replay, PLAYBACK_CHECKS);
    int32_t splits[SPLIT_MAX] = {0};
    Progress unearned = {0};
    if (!playback || !play(playback, counts ? progress : &unearned, splits)) {
        playback_destroy(playback);
        return (Tallied){0};
    }
    const Match *match = playback_match(playback);
    Tallied tallied = {match->state.result, match->state.tally.ticks, false};
    tallied.holds_best = !replay_assisted(replay) && progress_solve_puzzle(progress, match);
    NewBests bests;
    Record *record = NULL;
    if (counts && !medals_only && !replay->pause_buffered &&
        (run->ended || tallied.result != RESULT_NONE)) {
        record =
            tally_match(progress, ruleset, match, splits, replay->noted[NOTE_RESUME] == 0, &bests);
    }
    if (record) {
        record->best_run = bests.run
                               ? run_ended(run, tallied.result, tallied.ticks, FOLDER_BEST).name
                               : record->best_run;
        tallied.holds_best = any_best(bests) || tallied.ticks == record->best_ticks ||
                             match->state.tally.score == record->best_score;
    }
    playback_destroy(playback);
    return tallied;
}

static bool may_gain_medal(const Progress *progress, const Run *run) {
    const ModeInfo *mode = mode_of(run->setup);
    bool may_have_won = mode->in_order || run->result == RESULT_WON || !run->ended;
    if (puzzle_number(run->setup) > 0) {
        return may_have_won && progress->puzzles[puzzle_number(run->setup) - 1] < MEDAL_GOLD;
    }
    int32_t last = mode->in_order ? ISLAND_COUNT : run->setup.island;
    bool can_improve = false;
    for (int32_t island = run->setup.island; island <= last; island++) {
        can_improve |= progress->medals[island - 1] < MEDAL_PLATINUM;
    }
    return may_have_won &&
           ((mode->opens_islands && can_improve) || mode->difficulty > progress->expeditions_won);
}

/* Each best is in FOLDER_BEST, unless release 1 left it in FOLDER_RECENT. The other two folders may
 * be huge, and other people's runs are kept in FOLDER_SAVED, so they give only medals. A medal on
 * one island follows from its best score, so of the older runs only puzzles and runs of several
 * islands matter. */
void tally_runs(Progress *progress, const Path *home, int32_t first) {
    static const RunFolder ORDER[] = {FOLDER_BEST, FOLDER_RECENT, FOLDER_OLDER, FOLDER_SAVED};
    for (int32_t i = 0; i < COUNT_OF(ORDER); i++) {
        bool medals_only = ORDER[i] == FOLDER_OLDER || ORDER[i] == FOLDER_SAVED;
        RunList list = run_list(home, ORDER[i]);
        for (int32_t place = list.count - 1; place >= 0; place--) {
            Run run = run_list_at(&list, place);
            bool wanted =
                !medals_only || (may_gain_medal(progress, &run) &&
                                 (run.folder == FOLDER_SAVED || mode_of(run.setup)->goes_on ||
                                  mode_of(run.setup)->puzzle));
            Replay replay;
            Error ignored;
            if (run.number >= int_max(first, 1) && wanted &&
                replay_load_sound_part(&replay, run_path(home, &run).text, NULL, &ignored)) {
                tally_replay(progress, &replay, &run, medals_only);
                replay_free(&replay);
            }
        }
        run_list_free(&list);
    }
}
