/* These functions read single lines of a replay, as writer.c writes them. Each takes the words
 * after the line's first word, and its errors give the cause without the place. */
#pragma once

#include "replay/replay.h"

/* Hashes are written in base 32, as 0-9 and a-v. */
enum {
    DIGIT_BITS = 5,
    MARK_DIGITS = CHECK_MARK_BITS / DIGIT_BITS,
    HASH_DIGITS = CHECK_HASH_BITS / DIGIT_BITS,
    BUTTON_COUNT = 4,
    COMPASS_STEP = DIRECTION_COUNT / 8,
};

extern const char *const COMPASS_NAMES[8];           /* Direction / COMPASS_STEP is the index. */
extern const char *const BUTTON_NAMES[BUTTON_COUNT]; /* The button's bit number is the index. */

typedef enum {
    RECORD_COMMANDS, /* The line begins with a number of ticks. */
    RECORD_CHECK,
    RECORD_MARKS, /* "check marks" leads up to a check. */
    RECORD_STATE, /* "check state" leads up to the end. */
    RECORD_NOTE,
    RECORD_END,
    /* The rest belong to the header. */
    RECORD_RULE,
    RECORD_RULES,
    RECORD_START,
    RECORD_FORMAT,
    RECORD_MODE,
    RECORD_ISLAND,
    RECORD_SEED,
    RECORD_SKIP_WAVES,
    RECORD_DATE,
    RECORD_RUNNER,
    RECORD_UNKNOWN,
} RecordKind;

typedef struct {
    RecordKind kind;
    Slice first, rest; /* These leave out any comment. */
} ReplayRecord;

/* To keep lines short, a check's marks and the end's state hash come on lines before them. Format 1
 * has them within the line, and both ways are read. A Lead starts as all zero. */
typedef struct {
    Check check;     /* Only the marks and their count are set. */
    bool overflowed; /* An edit left too many marks, so none of them counts. */
    uint64_t state;
} Lead;

/* Takes the next word off *words. An equals sign separates words too. */
Slice record_word(Slice *words);

/* Takes the next line that is not blank or a comment. */
bool record_next(Lines *lines, ReplayRecord *record);

/* Opens `lines` and reads "faultwarden replay N". Its error does give the file and the line. */
bool record_open(Lines *lines, Text text, Error *error);

/* Reads a record of any kind from RECORD_MODE to RECORD_DATE. */
bool record_read_setup(const ReplayRecord *record, MatchSetup *setup, int64_t *date, Error *error);

bool record_read_commands(const ReplayRecord *record, Command *command, int32_t *count,
                          Error *error);

/* Reads all of a note except note->ticks. */
bool record_read_note(Slice words, Note *note, Error *error);

/* Adds a RECORD_MARKS or a RECORD_STATE to `lead`. */
bool record_read_lead(const ReplayRecord *record, Lead *lead, Error *error);

/* These three records end in a seal: see sum_seal. If an edit took their lead away, the check's
 * count or the outcome's state is 0. */
bool record_read_start(Slice words, uint32_t *seal, Error *error);
bool record_read_check(Slice words, const Lead *lead, Check *check, uint32_t *seal, Error *error);
bool record_read_end(Slice words, const Lead *lead, Outcome *outcome, uint32_t *seal, Error *error);

/* True if a record that cannot be read may be the start of a line that a recorder wrote. */
bool record_may_be_torn(const ReplayRecord *record);

/* Refuses `word` as not being one of `expected`. Returns false. */
bool record_refuse(Slice word, const char *expected, Error *error);
