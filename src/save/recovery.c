#include "save/recovery.h"

#include "os/system.h"
#include "save/replay_file.h"
#include "save/run_tally.h"

#include <stdlib.h>
#include <string.h>

/* Finds the file that `begun` was written to when it ended. */
static bool find_ended(const Path *home, const Run *begun, Run *ended) {
    RunList list = run_list(home, FOLDER_COUNT);
    bool found = false;
    for (int32_t i = 0; i < list.count && !found; i++) {
        if (list.entries[i].number == begun->number) {
            *ended = run_list_at(&list, i);
            RunName name = run_ended(begun, ended->result, ended->ticks, ended->folder).name;
            found = strcmp(name.text, ended->name.text) == 0;
        }
    }
    run_list_free(&list);
    return found;
}

/* The file may stop at the tick of its result, so it is recorded again to give it an end. */
static bool write_ended(const Path *home, const Run *ended, const Replay *replay) {
    Match *match = malloc(sizeof *match);
    if (!match) {
        return false;
    }
    match_start(match, &replay->rules, replay->setup);
    Recorder *recorder = recorder_create(match, (ReplaySink){0}, replay->date);
    Path path = run_path(home, ended);
    Error ignored;
    bool written = recorder && path_make_folders(&path, &ignored);
    if (written) {
        recorder_follow(recorder, match, replay, replay->tick_count, NOTE_PAUSE);
        recorder_end(recorder, match);
        written = replay_save(recorder, path.text, &ignored);
    }
    recorder_destroy(recorder);
    free(match);
    return written;
}

/* Counts a run, and files it if it has a result but no ending in its name. Returns false if that
 * file could not be written. */
static bool count_run(ProgressFile *progress, Run *run) {
    const Path *home = &progress->home;
    Replay replay;
    Error ignored;
    if (!replay_load_sound_part(&replay, run_path(home, run).text, NULL, &ignored)) {
        return true;
    }
    Tallied tallied = tally_replay(&progress->known, &replay, run, false);
    progress->unsaved = true;
    bool filed = true;
    if (!run->ended && tallied.result != RESULT_NONE) {
        Run ended = run_ended(run, tallied.result, tallied.ticks,
                              tallied.holds_best ? FOLDER_BEST : FOLDER_RECENT);
        filed = write_ended(home, &ended, &replay);
        *run = filed ? ended : *run;
    }
    replay_free(&replay);
    return filed;
}

static bool remove_run(const Path *home, const Run *run) {
    Path path = run_path(home, run);
    return !system_exists(path.text) || system_remove(path.text);
}

static bool recover_run(ProgressFile *progress, FILE *lock, const Run *begun, Claim *claim) {
    const Path *home = &progress->home;
    ClaimNotes notes = claim_notes(claim);
    Run run;
    if (!notes.due || !find_ended(home, begun, &run)) {
        run = *begun;
    }
    if (!system_exists(run_path(home, &run).text)) {
        claim_drop(claim);
        return false;
    }
    bool done = notes.replaced.number == 0 || remove_run(home, &notes.replaced);
    if (notes.due && count_run(progress, &run) && (!run.ended || remove_run(home, begun)) &&
        progress_file_save(progress, lock) && done) {
        Error ignored;
        if (run.ended) {
            claim_drop(claim);
        } else {
            claim_note_due(claim, false, &ignored);
        }
    }
    return notes.due;
}

bool recover_runs(ProgressFile *progress) {
    RunList claims = journal_claims(&progress->home);
    FILE *lock = claims.count > 0 ? journal_lock(&progress->home) : NULL;
    bool counted = false;
    for (int32_t i = 0; i < claims.count; i++) {
        Run begun = run_list_at(&claims, i);
        Claim claim;
        Error ignored;
        if (begun.number > 0 && claim_exists(&progress->home, &begun) &&
            claim_take(&claim, &progress->home, &begun, &ignored) == CLAIM_HELD) {
            counted |= recover_run(progress, lock, &begun, &claim);
            claim_release(&claim);
        }
    }
    journal_unlock(lock);
    run_list_free(&claims);
    return counted;
}
