#include "cli/report.h"

#include "base/json.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
    char text[32];
} Duration;

static Duration duration_of_ms(int64_t ms) {
    Duration duration;
    int seconds = (int)(ms / 1000);
    int length = seconds < 3600 ? snprintf(duration.text, sizeof duration.text, "%d", seconds / 60)
                                : snprintf(duration.text, sizeof duration.text, "%d:%02d",
                                           seconds / 3600, seconds / 60 % 60);
    snprintf(duration.text + length, sizeof duration.text - (size_t)length, ":%02d.%03d",
             seconds % 60, (int)(ms % 1000));
    return duration;
}

static Duration duration_of_ticks(int32_t ticks) {
    return duration_of_ms((int64_t)ticks * 1000 / TICKS_PER_SECOND);
}

void report_describe(Report *report, const char *file, const Replay *replay) {
    report->file = file;
    report->setup = replay->setup;
    report->date = replay->date;
    report->real_ms = replay_real_ms(replay);
    report->paused_ms = replay_paused_ms(replay);
    memcpy(report->noted, replay->noted, sizeof report->noted);
}

/* Prints the names whose bits are set, each in `quote`, with commas between. */
static void print_names(uint32_t bits, const char *const *names, const char *quote) {
    const char *separator = "";
    for (int32_t i = 0; bits >> i != 0; i++) {
        if (bits >> i & 1) {
            printf("%s%s%s%s", separator, quote, names[i], quote);
            separator = ", ";
        }
    }
}

/* A bit for each NoteKind. */
static uint32_t tools_used(const Report *report) {
    uint32_t tools = 0;
    for (int32_t kind = NOTE_FIRST_TOOL; kind < NOTE_KIND_COUNT; kind++) {
        tools |= (uint32_t)(report->noted[kind] > 0) << kind;
    }
    tools |= (uint32_t)(report->setup.skipped_waves > 0) << NOTE_PRACTICE;
    return tools | (uint32_t)(report->verdict.outcome.assisted && tools == 0) << NOTE_EDITOR;
}

static void print_status(const Report *report) {
    const Verdict *verdict = &report->verdict;
    printf("%s: %s", report->file, VERDICT_NAMES[verdict->status]);
    if (verdict->status == VERDICT_DESYNC) {
        printf(" at tick %d, in %s (within that second: ", (int)verdict->desync.tick,
               PART_NAMES[verdict->desync.part]);
        print_names(verdict->desync.parts, PART_NAMES, "");
        putchar(')');
    } else if (verdict->status == VERDICT_UNCHECKED) {
        fputs(" (it has no checks, or was edited)", stdout);
    } else if (verdict->status == VERDICT_INCOMPLETE) {
        fputs(" (sound as far as it goes, but it has no end record)", stdout);
    }
    putchar('\n');
}

static void print_date(int64_t date) {
    time_t seconds = (time_t)date;
    const struct tm *utc = date > 0 && seconds == date ? gmtime(&seconds) : NULL;
    char text[32];
    if (utc && strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S", utc) > 0) {
        printf("  began     %s UTC\n", text);
    }
}

static void print_conduct(const Report *report) {
    fputs(report->verdict.outcome.assisted ? "  assisted  yes: " : "  assisted  no", stdout);
    print_names(tools_used(report), NOTE_NAMES, "");
    printf("\n  auto-aim  %s\n", report->noted[NOTE_AUTO_AIM] > 0 ? "yes" : "no");
    printf("  pauses    %d", (int)report->noted[NOTE_PAUSE]);
    if (report->paused_ms > 0) {
        printf(", for %s", duration_of_ms(report->paused_ms).text);
    }
    printf("\n  resumes   %d\n", (int)report->noted[NOTE_RESUME]);
    if (report->real_ms > 0) {
        printf("  real time %s\n", duration_of_ms(report->real_ms).text);
    }
}

void report_print(const Report *report) {
    const Verdict *verdict = &report->verdict;
    const Outcome *outcome = &verdict->outcome;
    print_status(report);
    printf("  match     %s mode, island %d, seed %lu, %s rules\n", mode_of(report->setup)->name,
           (int)report->setup.island, (unsigned long)report->setup.seed,
           verdict->official ? "official" : "unofficial");
    printf("  result    %s, time %s, score %d\n", REPLAY_RESULT_NAMES[outcome->result],
           duration_of_ticks(outcome->time).text, (int)outcome->score);
    printf("  state     %016llx after %d ticks\n", (unsigned long long)outcome->state,
           (int)outcome->ticks);
    print_conduct(report);
    print_date(report->date);
    for (int32_t i = 0; i < verdict->split_count; i++) {
        const Split *split = &verdict->splits[i];
        printf("  split     %s  island %d, wave %d%s\n", duration_of_ticks(split->time).text,
               (int)split->island, (int)split->wave, split->island_won ? ": island won" : "");
    }
}

static void print_json_splits(const Verdict *verdict) {
    for (int32_t i = 0; i < verdict->split_count; i++) {
        const Split *split = &verdict->splits[i];
        printf("%s{\"island\": %d, \"wave\": %d, \"tick\": %d, \"time\": %d, \"island_won\": %s}",
               i == 0 ? "" : ", ", (int)split->island, (int)split->wave, (int)split->tick,
               (int)split->time, json_bool(split->island_won));
    }
}

void report_print_json(const Report *report) {
    const Verdict *verdict = &report->verdict;
    const Outcome *outcome = &verdict->outcome;
    fputs("{\"file\": ", stdout);
    json_print_string(report->file);
    printf(", \"status\": \"%s\"", VERDICT_NAMES[verdict->status]);
    if (verdict->status == VERDICT_DESYNC) {
        printf(", \"tick\": %d, \"part\": \"%s\", \"parts\": [", (int)verdict->desync.tick,
               PART_NAMES[verdict->desync.part]);
        print_names(verdict->desync.parts, PART_NAMES, "\"");
        putchar(']');
    }
    printf(", \"result\": \"%s\", \"ticks\": %d, \"state\": \"%016llx\", \"official\": %s, "
           "\"assisted\": %s, \"tools\": [",
           REPLAY_RESULT_NAMES[outcome->result], (int)outcome->ticks,
           (unsigned long long)outcome->state, json_bool(verdict->official),
           json_bool(outcome->assisted));
    print_names(tools_used(report), NOTE_NAMES, "\"");
    printf("], \"auto_aim\": %s, \"mode\": \"%s\", \"island\": %d, \"seed\": %lu, \"date\": %lld, "
           "\"time\": %d, \"score\": %d",
           json_bool(report->noted[NOTE_AUTO_AIM] > 0), mode_of(report->setup)->name,
           (int)report->setup.island, (unsigned long)report->setup.seed, (long long)report->date,
           (int)outcome->time, (int)outcome->score);
    printf(", \"pauses\": %d, \"resumes\": %d, \"real_ms\": %d, \"paused_ms\": %d, \"splits\": [",
           (int)report->noted[NOTE_PAUSE], (int)report->noted[NOTE_RESUME], (int)report->real_ms,
           (int)report->paused_ms);
    print_json_splits(verdict);
    puts("]}");
}
