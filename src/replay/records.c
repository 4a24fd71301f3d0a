#include "replay/records.h"

#include "base/integer.h"

#include <stdio.h>
#include <string.h>

enum { SKIPPED_WAVES_MAX = 999, QUOTE_MAX = 40, STATE_DIGITS = 16 };

const char *const COMPASS_NAMES[8] = {"right", "down-right", "down", "down-left",
                                      "left",  "up-left",    "up",   "up-right"};
const char *const BUTTON_NAMES[BUTTON_COUNT] = {"strike", "raise", "dash", "lure"};

static const char *const RECORD_NAMES[RECORD_UNKNOWN] = {
    "",      "check",       "",     "",       "note", "end",        "rule", "rules",
    "start", "faultwarden", "mode", "island", "seed", "skip-waves", "date", "runner",
};

bool record_refuse(Slice word, const char *expected, Error *error) {
    if (word.length == 0) {
        return error_set(error, "the line ends where %s should be", expected);
    }
    return error_set(error, "expected %s, not \"%.*s\"", expected,
                     (int)int_min(word.length, QUOTE_MAX), word.start);
}

static bool read_end_of_line(Slice words, Error *error) {
    Slice extra = slice_word(&words);
    return extra.length == 0 || record_refuse(extra, "the end of the line", error);
}

Slice record_word(Slice *words) {
    const char *end = words->start + words->length;
    Slice word = slice_word(words);
    while (word.length > 0 && word.start[0] == '=') {
        *words = (Slice){word.start + 1, (int32_t)(end - word.start - 1)};
        word = slice_word(words);
    }
    const char *equals = memchr(word.start, '=', (size_t)word.length);
    if (equals) {
        word.length = (int32_t)(equals - word.start);
        *words = (Slice){equals, (int32_t)(end - equals)};
    }
    return word;
}

/* Takes the next word only if it is `name`. */
static bool take_name(Slice *words, const char *name) {
    Slice rest = *words;
    bool found = slice_is(record_word(&rest), name);
    *words = found ? rest : *words;
    return found;
}

bool record_next(Lines *lines, ReplayRecord *record) {
    Slice line;
    while (lines_next(lines, &line)) {
        line = slice_part(&line, '#');
        record->rest = slice_part(&line, ';');
        record->first = record_word(&record->rest);
        if (record->first.length > 0) {
            bool counted = record->first.start[0] >= '0' && record->first.start[0] <= '9';
            int32_t kind =
                counted ? RECORD_COMMANDS : slice_find(record->first, RECORD_NAMES, RECORD_UNKNOWN);
            record->kind = kind < 0 ? RECORD_UNKNOWN : (RecordKind)kind;
            if (kind == RECORD_CHECK) {
                record->kind = take_name(&record->rest, "marks")   ? RECORD_MARKS
                               : take_name(&record->rest, "state") ? RECORD_STATE
                                                                   : RECORD_CHECK;
            }
            return true;
        }
    }
    return false;
}

static bool read_format(Lines *lines, Error *error) {
    ReplayRecord record;
    int32_t format;
    if (!record_next(lines, &record)) {
        return error_set(error, "not a replay: it is empty");
    }
    if (record.kind != RECORD_FORMAT || !slice_is(record_word(&record.rest), "replay")) {
        return error_set(error, "not a replay: it must begin \"faultwarden replay %d\"",
                         REPLAY_FORMAT);
    }
    if (!slice_int32(record_word(&record.rest), "the format", 1, INT32_MAX, &format, error)) {
        return false;
    }
    if (format > REPLAY_FORMAT) {
        return error_set(error, "format %d needs a newer Faultwarden; this one reads up to %d",
                         (int)format, REPLAY_FORMAT);
    }
    return read_end_of_line(record.rest, error);
}

bool record_open(Lines *lines, Text text, Error *error) {
    return lines_open(lines, text, error) &&
           (read_format(lines, error) || error_locate(error, text.name, lines->number));
}

static bool refuse_mode(Slice word, Error *error) {
    char list[MODE_COUNT * 24] = "";
    for (int32_t i = 0; i < MODE_COUNT; i++) {
        const char *joint = i == 0 ? "" : i < MODE_COUNT - 1 ? ", " : " or ";
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", joint, MODES[i].name);
    }
    return record_refuse(word, list, error);
}

static bool read_setup_value(RecordKind kind, Slice word, MatchSetup *setup, int64_t *date,
                             Error *error) {
    int64_t number = 0;
    switch (kind) {
    case RECORD_MODE:
        return mode_read(setup, word, "mode", error) || refuse_mode(word, error);
    case RECORD_ISLAND:
        return slice_int32(word, "island", 1, ISLAND_COUNT, &setup->island, error);
    case RECORD_SEED:
        if (!slice_number(word, "seed", 0, UINT32_MAX, &number, error)) {
            return false;
        }
        setup->seed = (uint32_t)number;
        return true;
    case RECORD_SKIP_WAVES:
        return slice_int32(word, "skip-waves", 0, SKIPPED_WAVES_MAX, &setup->skipped_waves, error);
    default:
        return slice_number(word, "date", 0, REPLAY_DATE_MAX, date, error);
    }
}

bool record_read_setup(const ReplayRecord *record, MatchSetup *setup, int64_t *date, Error *error) {
    Slice words = record->rest;
    Slice word = record_word(&words);
    return read_setup_value(record->kind, word, setup, date, error) &&
           read_end_of_line(words, error);
}

/* `given` is whether the line has already set this direction. */
static bool read_direction(Slice word, const char *what, bool *given, Direction *direction,
                           Error *error) {
    if (*given) {
        return error_set(error, "a line may %s only one way; a diagonal is one word, as in up-left",
                         what);
    }
    int32_t number = 0;
    if (word.length > 0 && word.start[0] > '9') {
        number = slice_find(word, COMPASS_NAMES, COUNT_OF(COMPASS_NAMES)) * COMPASS_STEP;
    } else if (!slice_int32(word, what, 0, DIRECTION_COUNT - 1, &number, error)) {
        return false;
    }
    *given = true;
    *direction = (Direction)number;
    return number >= 0 || record_refuse(word, "0 to 63, or a direction such as up-left", error);
}

static bool read_control(Slice word, Slice *words, Command *command, Error *error) {
    if (slice_is(word, "aim")) {
        return read_direction(record_word(words), "aim", &command->aiming, &command->aim, error);
    }
    if (slice_is(word, "move")) {
        return read_direction(record_word(words), "move", &command->moving, &command->move, error);
    }
    if (slice_is(word, "choice")) {
        int32_t choice = 0;
        bool read = slice_int32(record_word(words), "choice", 1, UINT8_MAX, &choice, error);
        command->choice = (uint8_t)choice;
        return read;
    }
    int32_t button = slice_find(word, BUTTON_NAMES, BUTTON_COUNT);
    if (button >= 0) {
        command->buttons |= (uint8_t)(1 << button);
        return true;
    }
    if (slice_find(word, COMPASS_NAMES, COUNT_OF(COMPASS_NAMES)) >= 0) {
        return read_direction(word, "move", &command->moving, &command->move, error);
    }
    return slice_is(word, "wait") ||
           record_refuse(word, "a direction, move=, aim=, strike, raise, dash, lure or wait",
                         error);
}

bool record_read_commands(const ReplayRecord *record, Command *command, int32_t *count,
                          Error *error) {
    Slice words = record->rest;
    *command = (Command){0};
    bool read =
        slice_int32(record->first, "the number of ticks", 1, REPLAY_TICKS_MAX, count, error);
    for (Slice word = record_word(&words); read && word.length > 0; word = record_word(&words)) {
        read = read_control(word, &words, command, error);
    }
    return read;
}

bool record_read_note(Slice words, Note *note, Error *error) {
    Slice name = record_word(&words);
    int32_t kind = slice_find(name, NOTE_NAMES, NOTE_KIND_COUNT);
    if (kind < 0) {
        return record_refuse(name, "a note such as pause or rewind", error);
    }
    note->kind = (NoteKind)kind;
    return slice_int32(record_word(&words), "real time", 0, INT32_MAX, &note->real_ms, error) &&
           read_end_of_line(words, error);
}

/* `count` digits of `bits` bits each. */
static bool read_digits(const char *digits, int32_t count, int bits, uint64_t *number) {
    *number = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t decimal = (uint32_t)(uint8_t)digits[i] - '0';
        uint32_t letter = ((uint32_t)(uint8_t)digits[i] | 0x20) - 'a';
        uint32_t digit = decimal < 10 ? decimal : letter < 26 ? letter + 10 : UINT32_MAX;
        if (digit >> bits != 0) {
            return false;
        }
        *number = *number << bits | digit;
    }
    return true;
}

static bool read_hash(Slice *words, uint32_t *hash, Error *error) {
    Slice word = record_word(words);
    uint64_t number = 0;
    bool read =
        word.length == HASH_DIGITS && read_digits(word.start, HASH_DIGITS, DIGIT_BITS, &number);
    *hash = (uint32_t)number;
    return read || record_refuse(word, "a hash of six digits, 0-9 and a-v", error);
}

bool record_read_start(Slice words, uint32_t *seal, Error *error) {
    return read_hash(&words, seal, error) && read_end_of_line(words, error);
}

/* Adds to the marks that `check` has. */
static bool read_marks(Slice word, Check *check, Error *error) {
    int32_t count = word.length / MARK_DIGITS;
    bool read =
        word.length % MARK_DIGITS == 0 && count > 0 && count <= CHECK_TICKS_MAX - check->count;
    for (int32_t i = 0; read && i < count; i++) {
        uint64_t mark;
        read = read_digits(word.start + i * MARK_DIGITS, MARK_DIGITS, DIGIT_BITS, &mark);
        check->marks[check->count++] = (uint32_t)mark;
    }
    return read || record_refuse(word, "1 to 60 marks of four digits, 0-9 and a-v", error);
}

static bool read_state(Slice word, uint64_t *state, Error *error) {
    return (word.length == STATE_DIGITS && read_digits(word.start, STATE_DIGITS, 4, state)) ||
           record_refuse(word, "a state hash of 16 hex digits", error);
}

bool record_read_lead(const ReplayRecord *record, Lead *lead, Error *error) {
    Slice words = record->rest;
    Slice word = record_word(&words);
    if (record->kind == RECORD_MARKS &&
        lead->check.count + word.length / MARK_DIGITS > CHECK_TICKS_MAX) {
        lead->check.count = 0;
        lead->overflowed = true;
    }
    return (record->kind == RECORD_STATE ? read_state(word, &lead->state, error)
                                         : read_marks(word, &lead->check, error)) &&
           read_end_of_line(words, error);
}

_Static_assert(HASH_DIGITS % MARK_DIGITS != 0, "a word's length tells marks from a hash");

bool record_read_check(Slice words, const Lead *lead, Check *check, uint32_t *seal, Error *error) {
    *check = lead->overflowed ? (Check){0} : lead->check;
    bool read =
        slice_int32(record_word(&words), "tick", 0, REPLAY_TICKS_MAX - 1, &check->first, error) &&
        slice_int32(record_word(&words), "real time", 0, INT32_MAX, &check->real_ms, error);
    if (read && record_word(&(Slice){words.start, words.length}).length != HASH_DIGITS) {
        read = read_marks(record_word(&words), check, error);
    }
    for (int32_t i = 0; read && i < CHECK_PART_COUNT; i++) {
        read = read_hash(&words, &check->parts[i], error);
    }
    return read && record_read_start(words, seal, error);
}

static bool read_name(Slice *words, const char *name, Error *error) {
    return take_name(words, name) || record_refuse(record_word(words), name, error);
}

static bool read_named(Slice *words, const char *name, int32_t *number, Error *error) {
    return read_name(words, name, error) &&
           slice_int32(record_word(words), name, INT32_MIN, INT32_MAX, number, error);
}

bool record_read_end(Slice words, const Lead *lead, Outcome *outcome, uint32_t *seal,
                     Error *error) {
    Slice word = record_word(&words);
    int32_t result = slice_find(word, REPLAY_RESULT_NAMES, COUNT_OF(REPLAY_RESULT_NAMES));
    if (result < 0) {
        return record_refuse(word, "won, lost or unfinished", error);
    }
    outcome->result = (Result)result;
    if (!read_named(&words, "ticks", &outcome->ticks, error) ||
        !read_named(&words, "time", &outcome->time, error) ||
        !read_named(&words, "score", &outcome->score, error)) {
        return false;
    }
    outcome->state = lead->state;
    if (take_name(&words, "state") && !read_state(record_word(&words), &outcome->state, error)) {
        return false;
    }
    outcome->assisted = take_name(&words, "assisted");
    outcome->resumed = take_name(&words, "resumed");
    return record_read_start(words, seal, error);
}

static bool begins_any(Slice word, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (strncmp(names[i], word.start, (size_t)word.length) == 0) {
            return true;
        }
    }
    return false;
}

bool record_may_be_torn(const ReplayRecord *record) {
    static const char *const OTHER_CONTROLS[] = {"wait", "move", "aim", "choice"};
    Slice last = record->first;
    Slice words = record->rest;
    for (Slice word = record_word(&words); word.length > 0; word = record_word(&words)) {
        last = word;
    }
    if (memchr(last.start, 0, (size_t)last.length)) {
        return true; /* A power cut leaves zeros. */
    }
    if (record->kind == RECORD_COMMANDS) {
        return begins_any(last, COMPASS_NAMES, COUNT_OF(COMPASS_NAMES)) ||
               begins_any(last, BUTTON_NAMES, BUTTON_COUNT) ||
               begins_any(last, OTHER_CONTROLS, COUNT_OF(OTHER_CONTROLS));
    }
    return record->kind < RECORD_RULE ||
           (record->rest.length == 0 && begins_any(last, RECORD_NAMES, RECORD_RULE));
}
