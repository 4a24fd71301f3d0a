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
static void print_ended(const Replay *replay, Buffer *out) {
    Match *match = malloc(sizeof *match);
    if (!match) {
        return;
    }
    match_start(match, &replay->rules, replay->setup);
    Recorder *recorder = recorder_create(match, (ReplaySink){0}, replay->date);
    if (recorder) {
        recorder_follow(recorder, match, replay, replay->tick_count, NOTE_PAUSE);
        recorder_end(recorder, match);
        replay_print(recorder, out);
    }
    recorder_destroy(recorder);
    free(match);
}

/* A run that has its result but no ending in its name gets its text, to be filed like any other. */
static void count_run(ProgressFile *progress, const Run *run, HeldRun *held) {
    Replay replay;
    Error ignored;
    if (!replay_load_sound_part(&replay, run_path(&progress->home, run).text, NULL, &ignored)) {
        return;
    }
    Tallied tallied = tally_replay(&progress->known, &replay, run, false);
    progress->unsaved = true;
    if (!run->ended && tallied.result != RESULT_NONE) {
        print_ended(&replay, &held->unwritten);
        held->ended = run_ended(run, tallied.result, tallied.ticks,
                                tallied.holds_best ? FOLDER_BEST : FOLDER_RECENT);
    }
    replay_free(&replay);
}

static bool recover_run(RunWriter *writer, FILE *lock, HeldRun *held) {
    const Path *home = &writer->progress.home;
    ClaimNotes notes = claim_notes(&held->claim);
    Run run;
    if (!notes.due || !find_ended(home, &held->begun, &run)) {
        run = held->begun;
    }
    if (!system_exists(run_path(home, &run).text)) {
        claim_drop(&held->claim);
        return false;
    }
    Error ignored;
    bool tidy = (notes.replaced.number == 0 || run_remove(home, &notes.replaced, &ignored)) &&
                (!run.ended || run_remove(home, &held->begun, &ignored));
    if (!notes.due) {
        return false;
    }
    count_run(&writer->progress, &run, held);
    held->replaced = notes.replaced;
    held->ended = run.ended && tidy ? run : held->ended;
    if (held->ended.number > 0 && (run.ended || held->unwritten.size > 0)) {
        run_writer_hold(writer, held);
    }
    if (run_writer_catch_up(writer, lock) && held->claim.stream && !run.ended &&
        held->ended.number == 0) {
        claim_note_due(&held->claim, false, &ignored);
    }
    return true;
}

bool recover_runs(RunWriter *writer) {
    const Path *home = &writer->progress.home;
    RunList claims = journal_claims(home);
    FILE *lock = claims.count > 0 ? journal_lock(home) : NULL;
    bool counted = false;
    for (int32_t i = 0; i < claims.count; i++) {
        HeldRun held = {.begun = run_list_at(&claims, i)};
        Error ignored;
        if (held.begun.number > 0 && claim_exists(home, &held.begun) &&
            claim_take(&held.claim, home, &held.begun, &ignored) == CLAIM_HELD) {
            counted |= recover_run(writer, lock, &held);
        }
        held_run_release(&held);
    }
    journal_unlock(lock);
    run_list_free(&claims);
    return counted;
}
