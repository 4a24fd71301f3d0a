#include "os/files.h"

#include "os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PIPE_CAPACITY = 1 << 16, TEMPORARY_TRIES = 100 };

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

/* Leaves errno as `cause`. */
static bool fail(Error *error, const char *verb, const char *name, int cause) {
    error_set(error, "cannot %s %s: %s", verb, name, strerror(cause));
    errno = cause;
    return false;
}

/* Returns the length of a regular file, or a first buffer size for anything else. */
static size_t expected_size(const char *path, FILE *stream) {
    if (stream == stdin || system_is_special(path) || fseeko(stream, 0, SEEK_END) != 0) {
        return PIPE_CAPACITY;
    }
    off_t size = ftello(stream);
    fseeko(stream, 0, SEEK_SET);
    return size < 0 || size > INT32_MAX ? INT32_MAX : (size_t)size;
}

/* Returns 0 or an errno. */
static int read_all(FILE *stream, size_t expected, size_t limit, Text *text) {
    char *bytes = NULL;
    size_t size = 0;
    size_t capacity = expected + 1;
    int cause = expected > limit && expected != PIPE_CAPACITY ? EFBIG : 0;
    while (cause == 0) {
        char *grown = realloc(bytes, capacity);
        if (!grown) {
            cause = ENOMEM;
            break;
        }
        bytes = grown;
        size += fread(bytes + size, 1, capacity - size, stream);
        cause = ferror(stream) ? errno : size > limit ? EFBIG : 0;
        if (cause == 0 && size < capacity) {
            bytes[size] = 0;
            text->bytes = bytes;
            text->size = size;
            return 0;
        }
        capacity = capacity > limit / 2 ? limit + 1 : capacity * 2;
    }
    free(bytes);
    return cause;
}

bool file_read(Text *text, const char *path, size_t limit, Error *error) {
    *text = (Text){.name = is_standard(path) ? "standard input" : path};
    FILE *stream = is_standard(path) ? stdin : system_open(path, "rb");
    if (!stream) {
        return fail(error, "read", path, errno);
    }
    int cause = read_all(stream, expected_size(path, stream), limit, text);
    if (stream != stdin) {
        fclose(stream);
    }
    if (cause == EFBIG) {
        bool large = limit >= 1 << 20;
        error_set(error, "%s is over the limit of %lu %s", text->name,
                  (unsigned long)(large ? limit >> 20 : limit), large ? "MB" : "bytes");
        errno = cause;
        return false;
    }
    return cause == 0 || fail(error, "read", text->name, cause);
}

void file_release(Text *text) {
    free((void *)text->bytes);
    text->bytes = NULL;
    text->size = 0;
}

/* The name is short and its own, since the target's may already be as long as names can be. */
static bool open_temporary(Output *output) {
    size_t folder = system_folder_length(output->target);
    size_t size = folder + 48;
    char *name = malloc(size);
    for (int i = 0; name && i < TEMPORARY_TRIES; i++) {
        snprintf(name, size, "%.*s.faultwarden-%ld-%d.tmp", (int)folder, output->target,
                 (long)getpid(), i);
        output->stream = system_create(name);
        if (output->stream) {
            output->temporary = name;
            return system_inherit_mode(output->stream, output->target);
        }
        if (errno != EEXIST) {
            break;
        }
    }
    int cause = errno;
    free(name);
    errno = cause;
    return false;
}

bool file_is_stdout(const char *path) {
    return is_standard(path) || strcmp(path, "/dev/stdout") == 0 || system_is_open_as(path, stdout);
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){.name = is_standard(path) ? "standard output" : path};
    if (file_is_stdout(path)) {
        output->stream = stdout;
        return true;
    }
    if (system_is_special(path)) {
        output->stream = system_open(path, "wb");
        return output->stream || fail(error, "write", path, errno);
    }
    output->target = system_follow_links(path);
    if (output->target && open_temporary(output)) {
        return true;
    }
    fail(error, "write", path, errno);
    output_abandon(output);
    return false;
}

bool output_write(Output *output, const void *bytes, size_t size) {
    if (output->failure == 0 && fwrite(bytes, 1, size, output->stream) != size) {
        output->failure = errno ? errno : EIO;
    }
    return output->failure == 0;
}

static bool close_stream(Output *output) {
    FILE *stream = output->stream;
    output->stream = NULL;
    return !stream || stream == stdout || fclose(stream) == 0;
}

bool output_commit(Output *output, Error *error) {
    bool done = output->failure == 0 && fflush(output->stream) == 0 && !ferror(output->stream) &&
                (!output->target || system_sync(output->stream)) && close_stream(output) &&
                (!output->target || system_replace(output->temporary, output->target));
    if (done) {
        free(output->temporary);
        output->temporary = NULL;
    } else {
        fail(error, "write", output->name, output->failure ? output->failure : errno);
    }
    output_abandon(output);
    return done;
}

void output_abandon(Output *output) {
    close_stream(output);
    if (output->temporary) {
        system_remove(output->temporary);
    }
    free(output->temporary);
    free(output->target);
    *output = (Output){0};
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    output_write(&output, bytes, size);
    return output_commit(&output, error);
}

bool file_overwrites(const char *output, const char *input) {
    if (is_standard(output)) {
        return !is_standard(input) && system_is_open_as(input, stdout);
    }
    return is_standard(input) ? system_is_open_as(output, stdin) : system_same_file(output, input);
}
