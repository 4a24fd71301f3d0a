#include "save/replay_file.h"

#include "os/files.h"
#include "os/system.h"

#include <string.h>

bool replay_load(Replay *replay, const char *path, Error *error) {
    Text text;
    if (!file_read(&text, path, REPLAY_BYTES_MAX, error)) {
        return false;
    }
    bool parsed = replay_parse(replay, text, error);
    file_release(&text);
    return parsed;
}

bool replay_load_sound_part(Replay *replay, const char *path, bool *whole, Error *error) {
    Text text;
    if (!file_read(&text, path, REPLAY_BYTES_MAX, error)) {
        return false;
    }
    Text sound = {text.name, text.bytes, strlen(text.bytes)};
    if (whole) {
        *whole = sound.size == text.size;
    }
    bool parsed = replay_parse(replay, sound, error);
    file_release(&text);
    if (parsed) {
        replay_drop_unchecked(replay);
    }
    return parsed;
}

static void append_to_buffer(void *out, const char *bytes, size_t size) {
    buffer_append(out, bytes, size);
}

void replay_print(const Recorder *recorder, Buffer *out) {
    replay_write(&(ReplayWriter){0}, recorder_replay(recorder),
                 (ReplaySink){.append = append_to_buffer, .user = out});
}

static void append(void *output, const char *bytes, size_t size) {
    output_write(output, bytes, size);
}

bool replay_save(const Recorder *recorder, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    replay_write(&(ReplayWriter){0}, recorder_replay(recorder),
                 (ReplaySink){.append = append, .user = &output});
    return output_commit(&output, error);
}

static bool summarize_ends(ReplaySummary *summary, const char *path) {
    FILE *stream = system_open(path, "rb");
    if (!stream) {
        return false;
    }
    char first[SUMMARY_END_BYTES];
    char last[SUMMARY_END_BYTES];
    Text head = {path, first, fread(first, 1, sizeof first, stream)};
    Text tail = head;
    if (head.size == sizeof first && fseek(stream, -SUMMARY_END_BYTES, SEEK_END) == 0) {
        tail = (Text){path, last, fread(last, 1, sizeof last, stream)};
    }
    fclose(stream);
    return replay_summarize(summary, head, tail);
}

bool replay_load_summary(ReplaySummary *summary, const char *path, Error *error) {
    if (summarize_ends(summary, path)) {
        return true;
    }
    Replay replay;
    if (!replay_load(&replay, path, error)) {
        return false;
    }
    *summary = (ReplaySummary){replay.setup, replay.date, replay.ended, replay.claimed};
    replay_free(&replay);
    return true;
}
