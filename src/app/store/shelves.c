#include "app/store/shelves.h"

#include "app/system.h"

#include <errno.h>
#include <string.h>

static void fail(Shelves *shelves, Tape *tape) {
    Error cause;
    error_set(&cause, "cannot write %s: %s", tape->path.text, strerror(errno));
    if (tape == &shelves->copy) {
        warnings_add(shelves->warnings, WARNING_COPY, "Not recording", &cause);
    } else {
        warnings_unsaved(shelves->warnings, &cause);
    }
    if (tape->stream) {
        fclose(tape->stream);
        tape->stream = NULL;
    }
}

static void prune(const Shelves *shelves) {
    RunList list = run_list(&shelves->folder, SHELF_RECENT);
    for (int32_t i = RUNS_RECENT_MAX; i < list.count && list.runs[i].number > 0; i++) {
        system_remove(run_path(&shelves->folder, SHELF_RECENT, &list.runs[i].name).text);
    }
    run_list_free(&list);
}

void shelves_begin(void *user, const void *bytes, size_t size) {
    Shelves *shelves = user;
    const Run *run = bytes;
    shelves_close(shelves, bytes, size);
    if (shelves->copy.path.text[0]) {
        shelves->copy.stream = system_open(shelves->copy.path.text, "wb");
        if (!shelves->copy.stream) {
            fail(shelves, &shelves->copy);
        }
    }
    if (!shelves->keeps_runs) {
        return;
    }
    Error error;
    shelves->run.path = run_path(&shelves->folder, run->shelf, &run->name);
    if (!path_make_folders(&shelves->run.path, &error)) {
        warnings_unsaved(shelves->warnings, &error);
        return;
    }
    shelves->run.stream = system_create(shelves->run.path.text);
    if (shelves->run.stream) {
        prune(shelves);
    } else {
        fail(shelves, &shelves->run);
    }
}

static void append(Shelves *shelves, Tape *tape, const void *bytes, size_t size) {
    if (tape->stream &&
        (fwrite(bytes, 1, size, tape->stream) != size || fflush(tape->stream) != 0)) {
        fail(shelves, tape);
    }
}

void shelves_append(void *user, const void *bytes, size_t size) {
    Shelves *shelves = user;
    append(shelves, &shelves->run, bytes, size);
    append(shelves, &shelves->copy, bytes, size);
}

static void settle(Shelves *shelves, bool closing) {
    Tape *tapes[] = {&shelves->run, &shelves->copy};
    for (int32_t i = 0; i < 2; i++) {
        if (tapes[i]->stream && !system_sync(tapes[i]->stream)) {
            fail(shelves, tapes[i]);
        }
        if (tapes[i]->stream && closing) {
            fclose(tapes[i]->stream);
            tapes[i]->stream = NULL;
        }
    }
}

void shelves_sync(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    settle(user, false);
}

void shelves_close(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    settle(user, true);
}

void shelves_move(void *user, const void *bytes, size_t size) {
    (void)size;
    const Shelves *shelves = user;
    const RunMove *move = bytes;
    if (!shelves->keeps_runs) {
        return;
    }
    Path from = run_path(&shelves->folder, move->from.shelf, &move->from.name);
    Path to = run_path(&shelves->folder, move->to.shelf, &move->to.name);
    Error error;
    if (!path_make_folders(&to, &error)) {
        warnings_unsaved(shelves->warnings, &error);
    } else if (system_exists(to.text) || !system_replace(from.text, to.text)) {
        error_set(&error, "cannot move %s to %s", from.text, to.text);
        warnings_unsaved(shelves->warnings, &error);
    }
}
