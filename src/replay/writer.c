#include "replay/writer.h"

#include "base/integer.h"
#include "replay/records.h"
#include "replay/sum.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The longest line is a rule that holds a wave. */
enum { LINE_SIZE_MAX = RULE_NAME_SIZE + RULE_VALUE_SIZE + 8, PAGE_SIZE_MAX = 6 * LINE_SIZE_MAX };

/* Mail programs wrap a line of 78 characters. */
enum { COLUMNS_MAX = 77, LINE_MARKS = 15 };

/* Gathers lines, so that a second's text reaches the sink in one piece. */
typedef struct {
    ReplayWriter *writer;
    ReplaySink sink;
    size_t size;
    char bytes[PAGE_SIZE_MAX];
} Page;

static void hand_over(Page *page) {
    if (page->size > 0) {
        page->sink.append(page->sink.user, page->bytes, page->size);
        page->size = 0;
    }
}

__attribute__((format(printf, 2, 3))) static void print(Page *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(page->bytes + page->size, LINE_SIZE_MAX, format, arguments);
    va_end(arguments);
    page->size += (size_t)int_clamp(length, 0, LINE_SIZE_MAX - 1);
}

static void end_line(Page *page) {
    page->bytes[page->size++] = '\n';
    if (page->size > PAGE_SIZE_MAX - 2 * LINE_SIZE_MAX) {
        hand_over(page);
    }
}

static void print_digits(Page *page, uint32_t number, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        page->bytes[page->size++] =
            "0123456789abcdefghijklmnopqrstuv"[number >> (i * DIGIT_BITS) & 31];
    }
}

static void print_hash(Page *page, uint32_t hash) {
    page->bytes[page->size++] = ' ';
    print_digits(page, hash, HASH_DIGITS);
}

static void end_sealed_line(Page *page, uint32_t sum) {
    page->writer->sum = sum;
    print_hash(page, sum_seal(sum));
    end_line(page);
}

/* Returns how much of a rule's value goes on a line with room for `room` characters. A value breaks
 * only where the part before is valid too: after an enemy's name, or after a modifier's change. */
static int32_t fitting_length(const char *value, int32_t room) {
    int32_t length = (int32_t)strlen(value);
    for (int32_t i = room; length > room && i > 0; i--) {
        bool after_name = value[i - 1] >= 'a' && value[i - 1] <= 'z' && value[i + 1] != '+' &&
                          value[i + 1] != '-';
        if (value[i] == ' ' && (after_name || value[i - 1] == ',')) {
            return i;
        }
    }
    return length;
}

static void write_rule(void *user, const char *name, const char *value) {
    Page *page = user;
    page->writer->sum = sum_rule(page->writer->sum, slice_of(name), slice_of(value));
    for (const char *joint = " "; *value; joint = " +") {
        int32_t room = COLUMNS_MAX - (int32_t)(strlen("rule ") + strlen(name) + strlen(joint));
        int32_t length = fitting_length(value, room);
        print(page, "rule %s%s%.*s", name, joint, (int)length, value);
        end_line(page);
        value += length;
    }
}

static void write_header(Page *page, const Replay *replay) {
    MatchSetup setup = replay->setup;
    print(page, "faultwarden replay %d\nmode %s\nisland %d\nseed %lu\n", REPLAY_FORMAT,
          mode_of(setup)->name, (int)setup.island, (unsigned long)setup.seed);
    if (setup.skipped_waves != 0) {
        print(page, "skip-waves %d\n", (int)setup.skipped_waves);
    }
    if (replay->date != 0) {
        print(page, "date %lld\n", (long long)replay->date);
    }
    if (replay->runner.text[0] != '\0') {
        print(page, "runner \"%s\"\n", replay->runner.text);
    }
    rules_each(&replay->rules, write_rule, page);
    print(page, "# Each line below is a number of ticks and their controls, or a check.\n"
                "# After an edit, \"faultwarden rewrite\" makes the checks afresh.\nstart");
    uint32_t sum = sum_runner(page->writer->sum, &replay->runner);
    end_sealed_line(page, sum_setup(sum, setup, replay->date));
}

static void write_run(Page *page, Command command, int32_t count) {
    print(page, command_code(command) == 0 ? "%d wait" : "%d", (int)count);
    if (command.moving && command.move % COMPASS_STEP == 0) {
        print(page, " %s", COMPASS_NAMES[command.move / COMPASS_STEP]);
    } else if (command.moving) {
        print(page, " move=%d", command.move);
    }
    if (command.aiming) {
        print(page, " aim=%d", command.aim);
    }
    if (command.choice != 0) {
        print(page, " choice=%d", command.choice);
    }
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        if (command.buttons >> i & 1) {
            print(page, " %s", BUTTON_NAMES[i]);
        }
    }
    end_line(page);
    page->writer->sum = sum_commands(page->writer->sum, command, count);
}

static void write_commands(Page *page, const Command *commands, int32_t until) {
    for (int32_t first = page->writer->ticks, end = first; first < until; first = end) {
        while (end < until && command_code(commands[end]) == command_code(commands[first])) {
            end++;
        }
        write_run(page, commands[first], end - first);
    }
    page->writer->ticks = until;
}

static void write_check(Page *page, const Check *check) {
    for (int32_t first = 0; first < check->count; first += LINE_MARKS) {
        print(page, "check marks ");
        for (int32_t i = first; i < int_min(check->count, first + LINE_MARKS); i++) {
            print_digits(page, check->marks[i], MARK_DIGITS);
        }
        end_line(page);
    }
    print(page, "check %d %d", (int)check->first, (int)check->real_ms);
    for (int32_t i = 0; i < CHECK_PART_COUNT; i++) {
        print_hash(page, check->parts[i]);
    }
    end_sealed_line(page, sum_check(page->writer->sum, check));
}

static void write_note(Page *page, Note note) {
    print(page, "note %s %d", NOTE_NAMES[note.kind], (int)note.real_ms);
    end_line(page);
    page->writer->sum = sum_note(page->writer->sum, note);
}

static void write_end(Page *page, const Outcome *outcome) {
    print(page, "check state=%016llx\n", (unsigned long long)outcome->state);
    print(page, "end %s ticks=%d time=%d score=%d%s%s", REPLAY_RESULT_NAMES[outcome->result],
          (int)outcome->ticks, (int)outcome->time, (int)outcome->score,
          outcome->assisted ? " assisted" : "", outcome->resumed ? " resumed" : "");
    end_sealed_line(page, sum_outcome(page->writer->sum, outcome));
}

/* Writes the next check or note, after the commands that lead up to it. False if there is none. */
static bool write_next(Page *page, const Replay *replay) {
    ReplayWriter *writer = page->writer;
    const Check *check =
        writer->checks < replay->check_count ? &replay->checks[writer->checks] : NULL;
    const Note *note = writer->notes < replay->note_count ? &replay->notes[writer->notes] : NULL;
    if (check && (!note || check->first + check->count <= note->ticks)) {
        write_commands(page, replay->commands, check->first + check->count);
        write_check(page, check);
        writer->checks++;
    } else if (note) {
        write_commands(page, replay->commands, note->ticks);
        write_note(page, *note);
        writer->notes++;
    }
    return check || note;
}

void replay_write(ReplayWriter *writer, const Replay *replay, ReplaySink sink) {
    Page page = {.writer = writer, .sink = sink};
    if (!writer->started) {
        write_header(&page, replay);
        writer->started = true;
    }
    while (write_next(&page, replay)) {
    }
    if (replay->ended && !writer->ended) {
        write_end(&page, &replay->claimed);
        writer->ended = true;
    }
    hand_over(&page);
}
