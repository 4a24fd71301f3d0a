/* The parser checks the order of the records, and whether the text is as its recorder left it. */
#include "base/integer.h"
#include "replay/records.h"
#include "replay/sum.h"
#include "replay/wrapping.h"

#include <string.h>
#include <strings.h>

enum { RULE_LINES_MAX = 10000 };

typedef struct {
    Replay *replay;
    Error *error;
    uint32_t sum;
    uint32_t seen; /* a bit for each RecordKind of the header */
    int32_t rule_lines;
    Slice rule_name; /* The latest rule line set this rule, and the next may add to its value. */
    char rule_value[RULE_VALUE_SIZE];
    int32_t rule_length;
    Lead lead;
    int32_t checked; /* ticks up to the end of the last check */
    bool in_body;
} Parser;

static bool has_seen(const Parser *parser, RecordKind kind) {
    return parser->seen >> kind & 1;
}

static void expect_seal(Parser *parser, uint32_t seal) {
    parser->replay->edited |= seal != sum_seal(parser->sum);
}

/* A long value goes on in further lines: "rule NAME + MORE". */
static bool continue_rule(Parser *parser, Slice name, Slice more) {
    Slice last = parser->rule_name;
    if (!last.start || name.length != last.length ||
        strncasecmp(name.start, last.start, (size_t)name.length) != 0) {
        return error_set(parser->error, "a rule with \"+\" must follow a line of the same rule");
    }
    if (more.length > (int32_t)sizeof parser->rule_value - parser->rule_length) {
        return error_set(parser->error, "the rule is longer than any wave can be");
    }
    memcpy(parser->rule_value + parser->rule_length, more.start, (size_t)more.length);
    parser->rule_length += more.length;
    parser->sum = sum_rule(parser->sum, slice_of(""), more);
    return rules_set(&parser->replay->rules, name, (Slice){parser->rule_value, parser->rule_length},
                     parser->error);
}

static bool take_rule(Parser *parser, Slice words) {
    if (++parser->rule_lines > RULE_LINES_MAX) {
        return error_set(parser->error, "a replay may hold %d rules at most", RULE_LINES_MAX);
    }
    Slice name = record_word(&words);
    const char *end = words.start + words.length;
    const char *start = record_word(&words).start;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    Slice value = {start, (int32_t)(end - start)};
    if (value.length > 1 && start[0] == '+' && (start[1] == ' ' || start[1] == '\t')) {
        return continue_rule(parser, name, (Slice){start + 1, value.length - 1});
    }
    parser->rule_name = name;
    parser->rule_length = int_min(value.length, sizeof parser->rule_value);
    memcpy(parser->rule_value, start, (size_t)parser->rule_length);
    parser->sum = sum_rule(parser->sum, name, value);
    return rules_set(&parser->replay->rules, name, value, parser->error);
}

/* Such a replay means something else after each retuning, so no checksum can vouch for it. */
static bool take_built_in_rules(Parser *parser, Slice words) {
    if (!slice_is(record_word(&words), "built-in") || record_word(&words).length > 0) {
        return error_set(parser->error, "expected \"rules built-in\" or \"rule NAME VALUE\"");
    }
    if (parser->rule_lines > 0) {
        return error_set(parser->error, "\"rules built-in\" must come before each \"rule\" line");
    }
    rules_built_in(&parser->replay->rules);
    parser->replay->edited = true;
    return true;
}

/* As in every other line, an equals sign may follow the keyword. */
static bool take_runner(Parser *parser, Slice value) {
    value = slice_trim(value);
    if (value.length > 0 && value.start[0] == '=') {
        slice_part(&value, '=');
    }
    return runner_read(&parser->replay->runner, value, parser->error);
}

static bool close_header(Parser *parser) {
    Replay *replay = parser->replay;
    if (!has_seen(parser, RECORD_RULE) && !has_seen(parser, RECORD_RULES)) {
        return error_set(parser->error, "no rule values come before this line; to play by today's, "
                                        "put the line \"rules built-in\" above it");
    }
    if (!has_seen(parser, RECORD_SEED)) {
        replay->setup.seed = replay->rules.islands[replay->setup.island - 1].campaign_seed;
    }
    parser->sum = sum_setup(sum_runner(parser->sum, &replay->runner), replay->setup, replay->date);
    parser->in_body = true;
    replay->edited |= !has_seen(parser, RECORD_START);
    return rules_check(&replay->rules, parser->error) &&
           (replay->setup.island <= rules_island_count(&replay->rules) ||
            error_set(parser->error, "its rules have no island %d", (int)replay->setup.island));
}

static bool take_start(Parser *parser, Slice words) {
    uint32_t seal;
    if (!record_read_start(words, &seal, parser->error) || !close_header(parser)) {
        return false;
    }
    expect_seal(parser, seal);
    return true;
}

static bool take_header_record(Parser *parser, const ReplayRecord *record) {
    Slice name = record->first;
    if (record->kind == RECORD_FORMAT) {
        return error_set(parser->error, "a second replay begins here; a file holds only one");
    }
    if (parser->in_body) {
        return error_set(parser->error, "\"%.*s\" must come before \"start\" and the commands",
                         (int)name.length, name.start);
    }
    if (record->kind != RECORD_RULE && has_seen(parser, record->kind)) {
        return error_set(parser->error, "\"%.*s\" is given twice", (int)name.length, name.start);
    }
    parser->seen |= 1U << record->kind;
    switch (record->kind) {
    case RECORD_RULE:
        return take_rule(parser, record->rest);
    case RECORD_RULES:
        return take_built_in_rules(parser, record->rest);
    case RECORD_START:
        return take_start(parser, record->rest);
    case RECORD_RUNNER:
        return take_runner(parser, record->rest);
    default:
        return record_read_setup(record, &parser->replay->setup, &parser->replay->date,
                                 parser->error);
    }
}

static bool take_commands(Parser *parser, const ReplayRecord *record) {
    Command command;
    int32_t count;
    if (!record_read_commands(record, &command, &count, parser->error) ||
        !replay_add_commands(parser->replay, command, count, parser->error)) {
        return false;
    }
    parser->sum = sum_commands(parser->sum, command, count);
    if (parser->lead.check.count > 0) { /* An edit took away the check that these marks led to. */
        parser->replay->edited = true;
        parser->lead = (Lead){0};
    }
    return true;
}

static bool take_note(Parser *parser, Slice words) {
    Note note = {.ticks = parser->replay->tick_count};
    if (!record_read_note(words, &note, parser->error)) {
        return false;
    }
    parser->sum = sum_note(parser->sum, note);
    return replay_add_note(parser->replay, note, parser->error);
}

static bool take_check(Parser *parser, Slice words) {
    Check check;
    uint32_t seal;
    if (!record_read_check(words, &parser->lead, &check, &seal, parser->error)) {
        return false;
    }
    parser->lead = (Lead){0};
    parser->sum = sum_check(parser->sum, &check);
    expect_seal(parser, seal);
    parser->replay->edited |=
        check.first != parser->checked || check.first + check.count != parser->replay->tick_count;
    if (check.first < parser->checked || check.count == 0) {
        return true; /* It was pasted along with some commands, or its marks were deleted. */
    }
    parser->checked = check.first + check.count;
    return replay_add_check(parser->replay, &check, parser->error);
}

static bool take_end(Parser *parser, Slice words) {
    Outcome outcome;
    uint32_t seal;
    if (!record_read_end(words, &parser->lead, &outcome, &seal, parser->error)) {
        return false;
    }
    parser->sum = sum_outcome(parser->sum, &outcome);
    expect_seal(parser, seal);
    parser->replay->edited |= parser->checked != parser->replay->tick_count;
    parser->replay->claimed = outcome;
    parser->replay->ended = true;
    return true;
}

static bool take_record(Parser *parser, const ReplayRecord *record) {
    if (record->kind == RECORD_UNKNOWN) {
        return record_refuse(record->first, "a number of ticks, as in \"30 up\", or a keyword",
                             parser->error);
    }
    if (record->kind >= RECORD_RULE) {
        return take_header_record(parser, record);
    }
    if (!parser->in_body && !close_header(parser)) {
        return false;
    }
    parser->replay->edited |= parser->replay->ended;
    switch (record->kind) {
    case RECORD_COMMANDS:
        return take_commands(parser, record);
    case RECORD_CHECK:
        return take_check(parser, record->rest);
    case RECORD_MARKS:
    case RECORD_STATE:
        return record_read_lead(record, &parser->lead, parser->error);
    case RECORD_NOTE:
        return take_note(parser, record->rest);
    default:
        return take_end(parser, record->rest);
    }
}

/* A crash can stop a recording in mid-line. That line is dropped if it cannot be read. */
static bool is_torn(const Parser *parser, const Lines *lines, const ReplayRecord *record) {
    return !lines->terminated && parser->in_body && !parser->replay->edited &&
           !parser->replay->ended && record_may_be_torn(record);
}

/* A recorder never gets more than a second ahead of its checks. */
static bool is_unchecked_too_long(const Parser *parser) {
    return parser->replay->tick_count - parser->checked > CHECK_TICKS_MAX;
}

static bool take_records(Parser *parser, Lines *lines) {
    Replay *replay = parser->replay;
    ReplayRecord record;
    for (Lines before = *lines, earlier = before; record_next(lines, &record);
         earlier = before, before = *lines) {
        replay->edited |= is_unchecked_too_long(parser);
        if (take_record(parser, &record)) {
            continue;
        }
        if (!is_torn(parser, lines, &record)) {
            wrapping_explain(earlier, &record, *lines, parser->error);
            return false;
        }
        parser->error->message[0] = 0;
    }
    replay->edited |= is_unchecked_too_long(parser);
    return parser->in_body ||
           error_set(parser->error, "the replay stops before its first command; is it cut short?");
}

bool replay_parse(Replay *replay, Text text, Error *error) {
    memset(replay, 0, sizeof *replay);
    replay->setup = (MatchSetup){.mode = MODE_ISLAND, .island = 1};
    Parser parser = {.replay = replay, .error = error};
    Lines lines;
    if (!record_open(&lines, text, error)) {
        const char *wrapping = wrapping_of_text(text);
        return wrapping && error_set(error, "%s: %s", text.name, wrapping);
    }
    if (take_records(&parser, &lines)) {
        return true;
    }
    replay_free(replay);
    return error_locate(error, text.name, lines.number);
}
