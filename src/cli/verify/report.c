#include "cli/verify/report.h"

#include "base/json.h"
#include "os/calendar.h"

#include <string.h>

static ShortString duration_of_ms(int64_t ms) {
    int seconds = (int)(ms / 1000);
    ShortString minutes = seconds < 3600
                              ? string_format("%d", seconds / 60)
                              : string_format("%d:%02d", seconds / 3600, seconds / 60 % 60);
    return string_format("%s:%02d.%03d", minutes.text, seconds % 60, (int)(ms % 1000));
}

static ShortString duration_of_ticks(int32_t ticks) {
    return duration_of_ms(ms_of_run_ticks(ticks));
}

void report_describe(Report *report, const char *file, const Replay *replay) {
    report->file = file;
    report->setup = replay->setup;
    report->date = replay->date;
    report->runner = replay->runner;
    report->category = ranking_category(replay);
    report->unranked = ranking_reasons(replay, &report->verdict);
    report->real_ms = replay_real_ms(replay);
    report->paused_ms = replay_paused_ms(replay);
    memcpy(report->noted, replay->noted, sizeof report->noted);
}

NameList name_list(uint32_t bits, const char *const *names, const char *separator) {
    NameList list = {""};
    for (int32_t i = 0; bits >> i != 0; i++) {
        size_t length = strlen(list.text);
        if (bits >> i & 1) {
            snprintf(list.text + length, sizeof list.text - length, "%s%s",
                     length > 0 ? separator : "", names[i]);
        }
    }
    return list;
}

ShortString report_date(const Report *report) {
    return calendar_format(report->date, "%Y-%m-%d %H:%M:%S");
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
        printf(" at tick %d, in %s (within that second: %s)", (int)verdict->desync.tick,
               PART_NAMES[verdict->desync.part],
               name_list(verdict->desync.parts, PART_NAMES, ", ").text);
    } else if (verdict->status == VERDICT_UNCHECKED) {
        fputs(" (it has no checks, or was edited)", stdout);
    } else if (verdict->status == VERDICT_INCOMPLETE) {
        fputs(" (the file is valid, but it has no end record)", stdout);
    }
    putchar('\n');
}

static void print_ranking(const Report *report) {
    if (report->runner.text[0] != '\0') {
        printf("  runner    %s\n", report->runner.text);
    }
    printf("  category  %s\n", report->category.text);
    printf("  ranked    %s%s\n", report->unranked == 0 ? "yes" : "no: ",
           name_list(report->unranked, UNRANKED_NAMES, ", ").text);
    if (report->duplicate_of) {
        printf("  same as   %s\n", report->duplicate_of);
    }
}

static void print_conduct(const Report *report) {
    fputs(report->verdict.outcome.assisted ? "  assisted  yes: " : "  assisted  no", stdout);
    fputs(name_list(tools_used(report), NOTE_NAMES, ", ").text, stdout);
    printf("\n  auto-aim  %s\n", report->noted[NOTE_AUTO_AIM] > 0 ? "yes" : "no");
    printf("  pauses    %d", (int)report->noted[NOTE_PAUSE]);
    if (report->paused_ms > 0) {
        printf(", for %s", duration_of_ms(report->paused_ms).text);
    }
    printf("\n  resumes   %d\n", (int)report->noted[NOTE_RESUME]);
    if (report->verdict.retries > 0) {
        printf("  retries   %d\n", (int)report->verdict.retries);
    }
    if (report->real_ms > 0) {
        printf("  real time %s\n", duration_of_ms(report->real_ms).text);
    }
}

void report_print(const Report *report) {
    const Verdict *verdict = &report->verdict;
    const Outcome *outcome = &verdict->outcome;
    print_status(report);
    printf("  match     %s mode, island %d, %s %lu, %s rules\n", mode_of(report->setup)->name,
           (int)report->setup.island, mode_of(report->setup)->puzzle ? "number" : "seed",
           (unsigned long)report->setup.seed, verdict->official ? "official" : "unofficial");
    printf("  result    %s, time %s, score %d%s\n", REPLAY_RESULT_NAMES[outcome->result],
           duration_of_ticks(outcome->time).text, (int)outcome->score,
           verdict->retries > 0 ? ", retried" : "");
    printf("  state     %016llx after %d ticks\n", (unsigned long long)outcome->state,
           (int)outcome->ticks);
    print_conduct(report);
    if (report_date(report).text[0] != '\0') {
        printf("  began     %s UTC\n", report_date(report).text);
    }
    print_ranking(report);
    for (int32_t i = 0; i < verdict->split_count; i++) {
        const Split *split = &verdict->splits[i];
        printf("  split     %s  island %d, wave %d%s\n", duration_of_ticks(split->time).text,
               (int)split->island, (int)split->wave, split->island_won ? ": island won" : "");
    }
}

static void write_names(Json *json, const char *key, uint32_t bits, const char *const *names) {
    json_open(json, key, JSON_ARRAY);
    for (int32_t i = 0; bits >> i != 0; i++) {
        if (bits >> i & 1) {
            json_string(json, NULL, names[i]);
        }
    }
    json_close(json);
}

void report_print_json(const Report *report) {
    const Verdict *verdict = &report->verdict;
    const Outcome *outcome = &verdict->outcome;
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_string(&json, "file", report->file);
    json_string(&json, "status", VERDICT_NAMES[verdict->status]);
    if (verdict->status == VERDICT_DESYNC) {
        json_int(&json, "tick", verdict->desync.tick);
        json_string(&json, "part", PART_NAMES[verdict->desync.part]);
        write_names(&json, "parts", verdict->desync.parts, PART_NAMES);
    }
    json_string(&json, "result", REPLAY_RESULT_NAMES[outcome->result]);
    json_int(&json, "ticks", outcome->ticks);
    json_hash(&json, "state", outcome->state);
    json_bool(&json, "official", verdict->official);
    json_bool(&json, "assisted", outcome->assisted);
    write_names(&json, "tools", tools_used(report), NOTE_NAMES);
    json_bool(&json, "auto_aim", report->noted[NOTE_AUTO_AIM] > 0);
    json_string(&json, "mode", mode_of(report->setup)->name);
    json_int(&json, "island", report->setup.island);
    json_int(&json, "seed", report->setup.seed);
    json_int(&json, "date", report->date);
    json_int(&json, "time", outcome->time);
    json_int(&json, "score", outcome->score);
    json_int(&json, "pauses", report->noted[NOTE_PAUSE]);
    json_int(&json, "resumes", report->noted[NOTE_RESUME]);
    json_bool(&json, "retried", verdict->retries > 0);
    json_int(&json, "retries", verdict->retries);
    json_int(&json, "real_ms", report->real_ms);
    json_int(&json, "paused_ms", report->paused_ms);
    json_string(&json, "runner", report->runner.text);
    json_string(&json, "category", report->category.text);
    json_bool(&json, "ranked", report->unranked == 0);
    write_names(&json, "unranked", report->unranked, UNRANKED_NAMES);
    if (report->duplicate_of) {
        json_string(&json, "duplicate_of", report->duplicate_of);
    }
    json_open(&json, "splits", JSON_ARRAY);
    for (int32_t i = 0; i < verdict->split_count; i++) {
        const Split *split = &verdict->splits[i];
        json_open(&json, NULL, JSON_OBJECT);
        json_int(&json, "island", split->island);
        json_int(&json, "wave", split->wave);
        json_int(&json, "tick", split->tick);
        json_int(&json, "time", split->time);
        json_bool(&json, "island_won", split->island_won);
        json_close(&json);
    }
    json_end(&json);
}
