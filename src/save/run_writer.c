#include "save/run_writer.h"

#include "base/integer.h"
#include "os/files.h"
#include "os/system.h"
#include "save/pruning.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const Path *home_of(const RunWriter *writer) {
    return &writer->progress.home;
}

static Text text_after_header(const void *bytes, size_t size) {
    return (Text){"", (const char *)bytes + sizeof(RunHeader), size - sizeof(RunHeader)};
}

static void stop(RunFile *file) {
    if (file->stream) {
        fclose(file->stream);
        file->stream = NULL;
    }
}

static void fail(RunWriter *writer, RunFile *file) {
    Error cause;
    error_set(&cause, "cannot write %s: %s", file->path.text, strerror(errno));
    if (file == &writer->files[FILE_COPY]) {
        warnings_add(writer->progress.warnings, WARNING_COPY, "Not recording", &cause);
    } else {
        warnings_unsaved(writer->progress.warnings, &cause);
        atomic_store(&writer->behind, true);
    }
    stop(file);
}

static void start(RunWriter *writer, RunFile *file, const char *mode) {
    stop(file);
    file->stream = system_open(file->path.text, mode);
    if (!file->stream) {
        fail(writer, file);
    }
}

static void append(RunWriter *writer, RunFile *file, const void *bytes, size_t size) {
    if (file->stream &&
        (fwrite(bytes, 1, size, file->stream) != size || fflush(file->stream) != 0)) {
        fail(writer, file);
    }
}

/* Writes the run under the name that it should have now, and removes the copies that it replaces.
 * The notes come first, so that the next game can do the rest. It needs the journal's lock. */
static bool write_whole(RunWriter *writer, HeldRun *held, Text text) {
    const Path *home = home_of(writer);
    bool ended = held->ended.number > 0;
    bool replaces = held->replaced.number > 0;
    Path path = run_path(home, ended ? &held->ended : &held->begun);
    Error error;
    bool written = (text.size > 0 || error_no_memory(&error)) &&
                   (held->claim.stream ||
                    claim_take(&held->claim, home, &held->begun, &error) == CLAIM_HELD) &&
                   (!replaces || claim_note_replaced(&held->claim, &held->replaced, &error)) &&
                   (!(held->due || ended) || claim_note_due(&held->claim, true, &error)) &&
                   path_make_folders(&path, &error) &&
                   ((ended && system_exists(path.text)) ||
                    file_write(path.text, text.bytes, text.size, &error)) &&
                   (!replaces || run_remove(home, &held->replaced, &error)) &&
                   (!ended || run_remove(home, &held->begun, &error));
    if (written) {
        /* While the run's file was behind, another game may have rebuilt the progress without it.
         */
        writer->progress.unsaved |= atomic_load(&writer->behind) || held->unwritten.size > 0;
        held->replaced = (Run){0};
        claim_drop(&held->replaced_claim);
    } else {
        warnings_unsaved(writer->progress.warnings, &error);
    }
    return written;
}

static void write_open_run(RunWriter *writer, Text text) {
    RunFile *file = &writer->files[FILE_RUN];
    stop(file);
    bool written = write_whole(writer, &writer->open, text);
    atomic_store(&writer->behind, !written);
    if (written) {
        file->path = run_path(home_of(writer), &writer->open.begun);
        start(writer, file, "ab");
    }
}

/* Release 1 does not know the journal, so its newest runs are found by their names. */
static int32_t claim_number(RunWriter *writer, FILE *lock) {
    int32_t last = journal_last_number(lock);
    RunFolder searched = writer->searched && last > 0 ? FOLDER_RECENT : FOLDER_COUNT;
    last = int_max(int_max(last, writer->last.number), run_highest(home_of(writer), searched));
    int32_t number = int_max(run_number_after(last), journal_first_run(home_of(writer)));
    journal_set_last_number(lock, number);
    writer->progress.first_begun = writer->searched ? writer->progress.first_begun : number;
    writer->searched = true;
    return number;
}

void run_writer_begin(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    Text text = text_after_header(bytes, size);
    Run run = ((const RunHeader *)bytes)->run;
    FILE *lock = writer->on_disk ? journal_lock(home_of(writer)) : NULL;
    run.number = writer->on_disk ? claim_number(writer, lock) : writer->last.number + 1;
    run.name = run_name(&run);
    writer->last = writer->open.begun = run;
    atomic_store(&writer->number, run.number);
    atomic_fetch_add(&writer->begun, 1);
    if (writer->on_disk) {
        write_open_run(writer, text);
        prune_recent_runs(home_of(writer), &writer->progress.known);
    }
    journal_unlock(lock);
    RunFile *copy = &writer->files[FILE_COPY];
    if (copy->path.text[0]) {
        start(writer, copy, "wb");
        append(writer, copy, text.bytes, text.size);
    }
}

void run_writer_append(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    for (RunFile *file = writer->files; file < writer->files + FILE_COUNT; file++) {
        append(writer, file, bytes, size);
    }
}

void run_writer_restart(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    RunWriter *writer = user;
    for (RunFile *file = writer->files; file < writer->files + FILE_COUNT; file++) {
        if (file->stream) {
            start(writer, file, "wb");
        }
    }
}

void run_writer_rewrite(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    FILE *lock = journal_lock(home_of(writer));
    write_open_run(writer, text_after_header(bytes, size));
    journal_unlock(lock);
}

void run_writer_due(void *user, const void *bytes, size_t size) {
    (void)size;
    RunWriter *writer = user;
    writer->open.due = true;
    writer->open.decided = *(const bool *)bytes;
    Error error;
    if (writer->open.claim.stream && !claim_note_due(&writer->open.claim, true, &error)) {
        fail(writer, &writer->files[FILE_RUN]);
    }
}

void run_writer_sync(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    RunWriter *writer = user;
    for (RunFile *file = writer->files; file < writer->files + FILE_COUNT; file++) {
        if (file->stream && !system_sync(file->stream)) {
            fail(writer, file);
        }
    }
}

void run_writer_hold(RunWriter *writer, HeldRun *run) {
    HeldRun *held = malloc(sizeof *held);
    if (held) {
        *held = *run;
        *run = (HeldRun){0};
        held->next = writer->closed;
        writer->closed = held;
    }
}

void held_run_release(HeldRun *held) {
    claim_release(&held->claim);
    claim_release(&held->replaced_claim);
    buffer_free(&held->unwritten);
}

/* An attempt that was given up and could not be written is not worth its memory. */
static void hold_closed_run(RunWriter *writer, Text text, bool written) {
    HeldRun *open = &writer->open;
    bool given_up = open->ended.number > 0 && open->ended.result == RESULT_NONE &&
                    open->ended.folder == FOLDER_RECENT;
    Error ignored;
    if (!written && given_up && run_remove(home_of(writer), &open->begun, &ignored)) {
        claim_drop(&open->claim);
        return;
    }
    if (!written || open->ended.number > 0) {
        buffer_append(&open->unwritten, text.bytes, written ? 0 : text.size);
        run_writer_hold(writer, open);
    }
}

void run_writer_close(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    const Run *end = &((const RunHeader *)bytes)->run;
    Text text = text_after_header(bytes, size);
    HeldRun *open = &writer->open;
    run_writer_sync(writer, bytes, size);
    stop(&writer->files[FILE_RUN]);
    stop(&writer->files[FILE_COPY]);
    if (end->ended) {
        writer->last = open->ended = run_ended(&open->begun, end->result, end->ticks, end->folder);
    }
    if (writer->on_disk) {
        FILE *lock = journal_lock(home_of(writer));
        bool whole = !end->ended && !atomic_load(&writer->behind);
        hold_closed_run(writer, text, whole || write_whole(writer, open, text));
        journal_unlock(lock);
    }
    held_run_release(open);
    *open = (HeldRun){0};
    atomic_store(&writer->behind, false);
}

void run_writer_move(void *user, const void *bytes, size_t size) {
    (void)size;
    const RunWriter *writer = user;
    const RunMove *move = bytes;
    FILE *lock = journal_lock(home_of(writer));
    Error error;
    if (!move_run(home_of(writer), &move->run, move->folder, &error)) {
        warnings_unsaved(writer->progress.warnings, &error);
    }
    journal_unlock(lock);
}

void run_writer_add(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    Progress added;
    memcpy(&added, bytes, size);
    writer->progress.unsaved |= progress_merge(&writer->progress.known, &added);
    progress_free(&added);
}

/* One failure ends the round, because the rest would fail in the same way. */
static void write_closed_runs(RunWriter *writer) {
    for (HeldRun *held = writer->closed; held; held = held->next) {
        Text text = {"", held->unwritten.bytes, held->unwritten.size};
        if (text.size > 0 && !write_whole(writer, held, text)) {
            return;
        }
        buffer_free(&held->unwritten);
    }
}

static void let_go_of_counted_runs(RunWriter *writer) {
    for (HeldRun **link = &writer->closed; *link;) {
        HeldRun *held = *link;
        if (held->unwritten.size > 0) {
            link = &held->next;
            continue;
        }
        if (held->ended.number > 0) {
            claim_drop(&held->claim);
        }
        *link = held->next;
        held_run_release(held);
        free(held);
    }
    HeldRun *open = &writer->open;
    Error ignored;
    if (open->due && !open->decided) {
        open->due = open->claim.stream && !claim_note_due(&open->claim, false, &ignored);
    }
}

bool run_writer_catch_up(RunWriter *writer, FILE *lock) {
    write_closed_runs(writer);
    bool saved = progress_file_save(&writer->progress, lock);
    if (saved) {
        let_go_of_counted_runs(writer);
    }
    return saved;
}

/* A later save that is already waiting does the work, so quick restarts build no backlog. */
void run_writer_save(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    RunWriter *writer = user;
    bool wanted = writer->progress.unsaved || writer->closed || writer->open.due;
    if (atomic_fetch_sub(&writer->saves, 1) > 1 || !wanted) {
        return;
    }
    FILE *lock = journal_lock(home_of(writer));
    run_writer_catch_up(writer, lock);
    journal_unlock(lock);
}

void run_writer_stop(RunWriter *writer) {
    stop(&writer->files[FILE_RUN]);
    stop(&writer->files[FILE_COPY]);
    held_run_release(&writer->open);
    while (writer->closed) {
        HeldRun *held = writer->closed;
        writer->closed = held->next;
        held_run_release(held);
        free(held);
    }
    progress_free(&writer->progress.known);
}
