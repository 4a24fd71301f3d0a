#include "save/run_writer.h"

#include "os/system.h"

#include <errno.h>
#include <string.h>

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
        warnings_add(writer->warnings, WARNING_COPY, "Not recording", &cause);
    } else {
        warnings_unsaved(writer->warnings, &cause);
    }
    stop(file);
}

static bool start(RunWriter *writer, RunFile *file, FILE *stream) {
    file->stream = stream;
    if (!stream) {
        fail(writer, file);
    }
    return stream != NULL;
}

static void prune(const RunWriter *writer) {
    RunList list = run_list(&writer->root, FOLDER_RECENT);
    for (int32_t i = RUNS_RECENT_MAX; i < list.count && list.runs[i].number > 0; i++) {
        system_remove(run_path(&writer->root, FOLDER_RECENT, &list.runs[i].name).text);
    }
    run_list_free(&list);
}

void run_writer_begin(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    const Run *run = bytes;
    run_writer_close(writer, bytes, size);
    RunFile *copy = &writer->files[FILE_COPY];
    if (copy->path.text[0]) {
        start(writer, copy, system_open(copy->path.text, "wb"));
    }
    if (!writer->keeps_runs) {
        return;
    }
    Error error;
    RunFile *file = &writer->files[FILE_RUN];
    file->path = run_path(&writer->root, run->folder, &run->name);
    if (!path_make_folders(&file->path, &error)) {
        warnings_unsaved(writer->warnings, &error);
    } else if (start(writer, file, system_create(file->path.text))) {
        prune(writer);
    }
}

void run_writer_append(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    for (RunFile *file = writer->files; file < writer->files + FILE_COUNT; file++) {
        if (file->stream &&
            (fwrite(bytes, 1, size, file->stream) != size || fflush(file->stream) != 0)) {
            fail(writer, file);
        }
    }
}

void run_writer_restart(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    RunWriter *writer = user;
    for (RunFile *file = writer->files; file < writer->files + FILE_COUNT; file++) {
        if (file->stream) {
            stop(file);
            start(writer, file, system_open(file->path.text, "wb"));
        }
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

void run_writer_close(void *user, const void *bytes, size_t size) {
    RunWriter *writer = user;
    run_writer_sync(writer, bytes, size);
    stop(&writer->files[FILE_RUN]);
    stop(&writer->files[FILE_COPY]);
}

void run_writer_move(void *user, const void *bytes, size_t size) {
    (void)size;
    const RunWriter *writer = user;
    const RunMove *move = bytes;
    if (!writer->keeps_runs) {
        return;
    }
    Path from = run_path(&writer->root, move->from.folder, &move->from.name);
    Path to = run_path(&writer->root, move->to.folder, &move->to.name);
    Error error;
    if (!path_make_folders(&to, &error)) {
        warnings_unsaved(writer->warnings, &error);
    } else if (system_exists(to.text) || !system_replace(from.text, to.text)) {
        error_set(&error, "cannot move %s to %s", from.text, to.text);
        warnings_unsaved(writer->warnings, &error);
    }
}
