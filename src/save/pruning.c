#include "save/pruning.h"

#include "os/files.h"
#include "os/system.h"
#include "save/journal.h"
#include "save/replay_file.h"

#include <errno.h>
#include <string.h>

/* Each match adds one run, so this soon clears a backlog, and never holds up the recording. */
enum { PRUNED_AT_ONCE_MAX = 16 };

/* A rename can tear on FAT and lose the file, so the run is copied first. A copy that is there
 * already, from a move that was cut short, is as good. */
static bool copy_and_remove(const Path *from, const Path *to, Error *error) {
    Text text;
    Text there = {0};
    bool moved = file_read(&text, from->text, REPLAY_BYTES_MAX, error);
    if (moved && system_exists(to->text)) {
        moved = file_read(&there, to->text, REPLAY_BYTES_MAX, error) &&
                ((there.size == text.size && memcmp(there.bytes, text.bytes, text.size) == 0) ||
                 error_set(error, "%s exists already", to->text));
    } else if (moved) {
        moved = path_make_folders(to, error) && file_write(to->text, text.bytes, text.size, error);
    }
    file_release(&text);
    file_release(&there);
    return moved && (system_remove(from->text) ||
                     error_set(error, "cannot remove %s: %s", from->text, strerror(errno)));
}

/* A run that is still due stays where recovery will look for it. */
bool move_run(const Path *home, const Run *run, RunFolder folder, Error *error) {
    Claim claim = {0};
    if (run->number > 0 && !run->ended && claim_exists(home, run) &&
        (claim_take(&claim, home, run, error) == CLAIM_BUSY || claim_notes(&claim).due)) {
        claim_release(&claim);
        return true;
    }
    Run moved = *run;
    moved.folder = folder;
    Path from = run_path(home, run);
    Path to = run_path(home, &moved);
    bool done = !system_exists(from.text) || copy_and_remove(&from, &to, error);
    (done ? claim_drop : claim_release)(&claim);
    return done;
}

/* Release 1 left the best score on an island among the recent runs. */
static bool has_best_score(const Path *home, const Run *run, const Progress *progress) {
    const Record *record = progress_find(progress, RULESET_CLASSIC, run->setup);
    ReplaySummary summary;
    Error ignored;
    return record && record->best_score > 0 &&
           replay_load_summary(&summary, run_path(home, run).text, &ignored) &&
           summary.claimed.score == record->best_score;
}

void prune_recent_runs(const Path *home, const Progress *progress) {
    RunList list = run_list(home, FOLDER_RECENT);
    int32_t pruned = 0;
    for (int32_t i = list.count - 1; i >= RUNS_RECENT_MAX && pruned < PRUNED_AT_ONCE_MAX; i--) {
        Run run = run_list_at(&list, i);
        if (run.number == 0 || claim_exists(home, &run)) {
            continue;
        }
        pruned++;
        Error ignored; /* A run that cannot be moved is safe where it is. */
        if (run.ended && run.result == RESULT_NONE) {
            run_remove(home, &run, &ignored);
        } else {
            move_run(home, &run, has_best_score(home, &run, progress) ? FOLDER_BEST : FOLDER_OLDER,
                     &ignored);
        }
    }
    run_list_free(&list);
}
