#include "cli/drive/requests.h"

#include "base/integer.h"
#include "cli/drive/answers.h"
#include "cli/drive/save_slots.h"
#include "cli/state/state_json.h"
#include "os/files.h"
#include "os/path.h"
#include "render/readout.h"
#include "replay/records.h"
#include "save/replay_file.h"

#include <stdlib.h>
#include <string.h>

struct Drive {
    const Opening *opening;
    const Arguments *arguments;
    FILE *answers;
    Match match;
    Timeline timeline;
    SaveSlots slots;
    Buffer events; /* These TimedEvents belong to the request in hand. */
    Readout readout;
};

typedef struct {
    ReplayRecord record;
    Slice whole_rest; /* This keeps what looks like a comment, because a file's name may have it. */
} Request;

Drive *drive_create(const Opening *opening, const Arguments *arguments, FILE *answers) {
    Drive *drive = calloc(1, sizeof *drive);
    if (drive) {
        drive->opening = opening;
        drive->arguments = arguments;
        drive->answers = answers;
        drive->match = opening->match;
    }
    return drive;
}

void drive_destroy(Drive *drive) {
    if (drive) {
        chain_release(drive->timeline.chain);
        slots_free(&drive->slots);
        buffer_free(&drive->events);
        readout_close(&drive->readout);
        free(drive);
    }
}

static bool read_end(Slice words, Error *error) {
    Slice extra = slice_word(&words);
    return extra.length == 0 || record_refuse(extra, "the end of the line", error);
}

static bool answer_position(const Drive *drive) {
    Json json;
    answer_begin(&json, drive->answers, &drive->match);
    json_end(&json);
    return true;
}

static int32_t ticks_left(const Drive *drive) {
    return REPLAY_TICKS_MAX - drive->match.state.now;
}

static bool has_room(const Drive *drive, int32_t ticks, Error *error) {
    return ticks <= ticks_left(drive) ||
           error_set(error, "a run is limited to %d hours, which leaves %d ticks", REPLAY_HOURS_MAX,
                     (int)ticks_left(drive));
}

/* Holds `command`, or lets the timeline's bot play if that is NULL. */
static bool play(Drive *drive, const Command *held, int32_t ticks, Error *error) {
    Match *match = &drive->match;
    const MatchState *state = &match->state;
    drive->events.size = 0;
    drive->timeline.bot_played_last = !held;
    for (; ticks > 0 && !match_over(match) && !drive->events.failed; ticks--) {
        Command command = held ? *held : bot_command(&drive->timeline.bot, match);
        if (!chain_add(&drive->timeline.chain, command, !held)) {
            return error_no_memory(error);
        }
        match_tick(match, command);
        for (int32_t i = 0; i < state->event_count; i++) {
            TimedEvent timed = {state->now - 1, state->events[i]};
            buffer_append(&drive->events, &timed, sizeof timed);
        }
    }
    if (drive->events.failed) {
        buffer_free(&drive->events);
        return error_no_memory(error);
    }
    Json json;
    answer_begin(&json, drive->answers, match);
    answer_events(&json, (const TimedEvent *)drive->events.bytes,
                  drive->events.size / sizeof(TimedEvent));
    json_end(&json);
    return true;
}

static bool step(Drive *drive, Request request, Error *error) {
    Command command;
    int32_t ticks = 0;
    return record_read_commands(&request.record, &command, &ticks, error) &&
           has_room(drive, ticks, error) && play(drive, &command, ticks, error);
}

/* A bot keeps its plan between requests, so two short turns play the same as one long turn. */
static bool let_bot_play(Drive *drive, Request request, Error *error) {
    Slice words = request.record.rest;
    Slice name = slice_word(&words);
    Slice count = slice_word(&words);
    int32_t skill = 0;
    int32_t ticks = ticks_left(drive);
    if (!slice_choice(name, "the skill", SKILL_NAMES, SKILL_COUNT, &skill, error) ||
        (count.length > 0 &&
         !slice_int32(count, "the number of ticks", 1, REPLAY_TICKS_MAX, &ticks, error)) ||
        !read_end(words, error) || !has_room(drive, ticks, error)) {
        return false;
    }
    Timeline *timeline = &drive->timeline;
    if (!timeline->bot_played_last || timeline->bot.skill != skill) {
        bot_start(&timeline->bot, (Skill)skill, drive->match.setup.seed);
    }
    return play(drive, NULL, ticks, error);
}

static bool look(Drive *drive, Request request, Error *error) {
    Slice words = request.record.rest;
    FieldChoice choice = {.zeros = true, .prefix = slice_word(&words)};
    if (!read_end(words, error)) {
        return false;
    }
    Json json;
    answer_begin(&json, drive->answers, &drive->match);
    write_state_fields(&json, &drive->match.state, choice);
    json_open(&json, "aim", JSON_OBJECT);
    answer_cut(&json, &drive->match, &drive->match.state.aim);
    json_end(&json);
    return true;
}

static bool read_facing(Slice word, int32_t *facing, Error *error) {
    *facing = slice_find(word, COMPASS_NAMES, COUNT_OF(COMPASS_NAMES)) * COMPASS_STEP;
    return *facing >= 0 || slice_int32(word, "", 0, DIRECTION_COUNT - 1, facing, error) ||
           record_refuse(word, "a direction from 0 to 63, or one such as up-left", error);
}

static bool predict(Drive *drive, Request request, Error *error) {
    const Match *match = &drive->match;
    Slice words = request.record.rest;
    int32_t plate = 0;
    int32_t facing = 0;
    if (!slice_int32(slice_word(&words), "the plate", 0, match->island.plate_count - 1, &plate,
                     error) ||
        !read_facing(slice_word(&words), &facing, error) || !read_end(words, error)) {
        return false;
    }
    Cut cut = match_predict(match, plate, (Direction)facing);
    Json json;
    json_begin(&json, drive->answers, JSON_SPACED, JSON_OBJECT);
    answer_cut(&json, match, &cut);
    json_end(&json);
    return true;
}

static bool read_name(Request request, Slice *name, Error *error) {
    *name = slice_word(&request.record.rest);
    return name->length > 0 ? read_end(request.record.rest, error)
                            : record_refuse(*name, "a snapshot's name", error);
}

static bool save(Drive *drive, Request request, Error *error) {
    Slice name;
    return read_name(request, &name, error) &&
           slots_save(&drive->slots, name, &drive->match.state, &drive->timeline, error) &&
           answer_position(drive);
}

static bool load(Drive *drive, Request request, Error *error) {
    Slice name;
    const SaveSlot *slot =
        read_name(request, &name, error) ? slots_find(&drive->slots, name, error) : NULL;
    if (!slot) {
        return false;
    }
    chain_share(slot->timeline.chain);
    chain_release(drive->timeline.chain);
    drive->timeline = slot->timeline;
    match_restore(&drive->match, &slot->state);
    return answer_position(drive);
}

static bool forget(Drive *drive, Request request, Error *error) {
    Slice name;
    return read_name(request, &name, error) && slots_forget(&drive->slots, name, error) &&
           answer_position(drive);
}

static bool read_output(const Drive *drive, Request request, Path *path, Error *error) {
    Slice name = request.whole_rest;
    *path = path_format("%.*s", (int)name.length, name.start);
    if (name.length == 0) {
        return record_refuse(name, "a file's name", error);
    }
    if (!path->text[0]) {
        return error_set(error, "a file's name may have %d bytes at most",
                         (int)sizeof path->text - 1);
    }
    if (file_is_stdout(path->text) || file_overwrites(path->text, "-")) {
        return error_set(error, "%s carries the requests or the answers: name another file",
                         path->text);
    }
    return arguments_spare_inputs(drive->arguments, "writing", path->text, error);
}

static bool shot(Drive *drive, Request request, Error *error) {
    Path path;
    if (!read_output(drive, request, &path, error)) {
        return false;
    }
    Readout *readout = &drive->readout;
    RenderOptions size = drive->arguments->render;
    readout_update(readout, &drive->match, size.width, size.height);
    if (!readout->picture) {
        return error_no_memory(error);
    }
    if (!png_write_frame(path.text, &readout->frame, error)) {
        return false;
    }
    Json json;
    answer_begin(&json, drive->answers, &drive->match);
    json_string(&json, "checksum", string_format("%08lx", (unsigned long)readout->checksum).text);
    json_end(&json);
    return true;
}

static bool write_replay(Drive *drive, Request request, Error *error) {
    Path path;
    if (!read_output(drive, request, &path, error)) {
        return false;
    }
    Match match;
    Recorder *recorder = opening_record(drive->opening, &match, NOTE_EDITOR);
    bool recorded = recorder && chain_record(drive->timeline.chain, &match, recorder);
    if (recorded) {
        recorder_end(recorder, &match);
    }
    bool saved = recorded && recorder_replay(recorder)->ended
                     ? replay_save(recorder, path.text, error)
                     : error_no_memory(error);
    recorder_destroy(recorder);
    return saved && answer_position(drive);
}

/* Each function either writes its answer, or sets the error and returns false. */
static const struct {
    const char *word;
    bool (*answer)(Drive *drive, Request request, Error *error);
} REQUESTS[] = {
    {"state", look},    {"predict", predict},  {"save", save}, {"load", load},
    {"forget", forget}, {"bot", let_bot_play}, {"shot", shot}, {"write", write_replay},
};

static bool answer(Drive *drive, Slice line, Error *error) {
    if (line.length > REQUEST_BYTES_MAX) {
        return error_set(error, "a request may have %d bytes at most", REQUEST_BYTES_MAX);
    }
    if (memchr(line.start, 0, (size_t)line.length)) {
        return error_set(error, "the request has a zero byte: send UTF-8, not UTF-16");
    }
    Lines lines;
    Request request;
    if (!lines_open(&lines, (Text){"standard input", line.start, (size_t)line.length}, error)) {
        return false;
    }
    if (!record_next(&lines, &request.record)) {
        return true;
    }
    if (request.record.kind == RECORD_COMMANDS) {
        return step(drive, request, error);
    }
    const char *rest = request.record.rest.start;
    request.whole_rest = slice_trim((Slice){rest, (int32_t)(line.start + line.length - rest)});
    for (int32_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        if (slice_is(request.record.first, REQUESTS[i].word)) {
            return REQUESTS[i].answer(drive, request, error);
        }
    }
    return record_refuse(
        request.record.first,
        "a number of ticks, state, predict, save, load, forget, bot, shot or write", error);
}

void drive_request(Drive *drive, Slice line) {
    Error error;
    if (!answer(drive, line, &error)) {
        answer_error(drive->answers, &error);
    }
}
