#include "app/store/shelves.h"

#include "app/system.h"

#include <errno.h>
#include <string.h>

static void stop(Tape *tape) {
    if (tape->stream) {
        fclose(tape->stream);
        tape->stream = NULL;
    }
}

static void fail(Shelves *shelves, Tape *tape) {
    Error cause;
    error_set(&cause, "cannot write %s: %s", tape->path.text, strerror(errno));
    if (tape == &shelves->tapes[TAPE_COPY]) {
        warnings_add(shelves->warnings, WARNING_COPY, "Not recording", &cause);
    } else {
        warnings_unsaved(shelves->warnings, &cause);
    }
    stop(tape);
}

static bool start(Shelves *shelves, Tape *tape, FILE *stream) {
    tape->stream = stream;
    if (!stream) {
        fail(shelves, tape);
    }
    return stream != NULL;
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
    Tape *copy = &shelves->tapes[TAPE_COPY];
    if (copy->path.text[0]) {
        start(shelves, copy, system_open(copy->path.text, "wb"));
    }
    if (!shelves->keeps_runs) {
        return;
    }
    Error error;
    Tape *tape = &shelves->tapes[TAPE_RUN];
    tape->path = run_path(&shelves->folder, run->shelf, &run->name);
    if (!path_make_folders(&tape->path, &error)) {
        warnings_unsaved(shelves->warnings, &error);
    } else if (start(shelves, tape, system_create(tape->path.text))) {
        prune(shelves);
    }
}

void shelves_append(void *user, const void *bytes, size_t size) {
    Shelves *shelves = user;
    for (Tape *tape = shelves->tapes; tape < shelves->tapes + TAPE_COUNT; tape++) {
        if (tape->stream &&
            (fwrite(bytes, 1, size, tape->stream) != size || fflush(tape->stream) != 0)) {
            fail(shelves, tape);
        }
    }
}

void shelves_restart(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    Shelves *shelves = user;
    for (Tape *tape = shelves->tapes; tape < shelves->tapes + TAPE_COUNT; tape++) {
        if (tape->stream) {
            stop(tape);
            start(shelves, tape, system_open(tape->path.text, "wb"));
        }
    }
}

void shelves_sync(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    Shelves *shelves = user;
    for (Tape *tape = shelves->tapes; tape < shelves->tapes + TAPE_COUNT; tape++) {
        if (tape->stream && !system_sync(tape->stream)) {
            fail(shelves, tape);
        }
    }
}

void shelves_close(void *user, const void *bytes, size_t size) {
    Shelves *shelves = user;
    shelves_sync(shelves, bytes, size);
    stop(&shelves->tapes[TAPE_RUN]);
    stop(&shelves->tapes[TAPE_COPY]);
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
