#include "save/saved_match.h"

#include "os/system.h"
#include "save/journal.h"
#include "save/replay_file.h"

static bool is_in_play(const Path *home, const Run *run) {
    Claim claim = {0};
    Error ignored;
    bool busy = claim_exists(home, run) && claim_take(&claim, home, run, &ignored) == CLAIM_BUSY;
    claim_release(&claim);
    return busy;
}

static bool has_number(const RunList *list, int32_t number) {
    bool found = false;
    for (int32_t i = 0; i < list->count; i++) {
        found |= list->entries[i].number == number;
    }
    return found;
}

/* Release 1 makes no claims, and leaves a match that was given up or resumed as it was. Such a
 * match is followed by the very next number, which a friend's run seldom has. */
static bool is_left_by_release_1(const Path *home, const RunList *recent, const Run *run,
                                 int32_t last_number) {
    if (run->number <= last_number || has_number(recent, run->number + 1)) {
        return false;
    }
    RunList best = run_list(home, FOLDER_BEST);
    bool followed = has_number(&best, run->number + 1);
    run_list_free(&best);
    return !followed;
}

/* Release 1 resumes a match in a copy, which a full disk may cut short. Copies share a date. */
static Run longest_copy(const Path *home, const RunList *recent, Run run) {
    ReplaySummary longest = {0};
    Error ignored;
    bool readable = replay_load_summary(&longest, run_path(home, &run).text, &ignored);
    int32_t newest = run.number;
    for (int32_t i = 0; i < recent->count && i <= RUNS_RECENT_MAX; i++) {
        Run other = run_list_at(recent, i);
        ReplaySummary copy;
        if (other.number > 0 && !other.ended && other.setup.mode == run.setup.mode &&
            setup_is_same_course(other.setup, run.setup) && !is_in_play(home, &other) &&
            replay_load_summary(&copy, run_path(home, &other).text, &ignored) &&
            copy.claimed.ticks > longest.claimed.ticks &&
            (readable && longest.date != 0 ? copy.date == longest.date
                                           : other.number == newest - 1)) {
            run = other;
            longest = copy;
            readable = true;
        }
    }
    return run;
}

bool saved_match_find(const Path *home, Run *run) {
    bool has_journal = system_exists(path_join(home, "journal").text);
    FILE *lock = has_journal ? journal_lock(home) : NULL;
    RunList claims = journal_claims(home);
    bool found = false;
    for (int32_t i = 0; i < claims.count && !found; i++) {
        *run = run_list_at(&claims, i);
        found =
            run->number > 0 && system_exists(run_path(home, run).text) && !is_in_play(home, run);
    }
    RunList recent = run_list(home, FOLDER_RECENT);
    int32_t last_number = journal_last_number(lock);
    for (int32_t i = 0; i < recent.count && i <= RUNS_RECENT_MAX && !found; i++) {
        *run = run_list_at(&recent, i);
        if (run->number > 0 && !run->ended && !claim_exists(home, run)) {
            found = is_left_by_release_1(home, &recent, run, last_number);
            break;
        }
    }
    *run = found ? longest_copy(home, &recent, *run) : (Run){0};
    run_list_free(&recent);
    run_list_free(&claims);
    journal_unlock(lock);
    return found;
}
