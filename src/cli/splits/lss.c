#include "cli/splits/lss.h"

#include "cli/markup.h"
#include "os/calendar.h"
#include "ui/labels.h"

#include <string.h>

/* This is how .NET writes a TimeSpan. A time of 0 is left out. */
static void write_span(FILE *stream, const char *element, int32_t count, int32_t per_second) {
    if (count == 0) {
        return;
    }
    int seconds = (int)(count / per_second);
    int hours = seconds / 3600;
    fprintf(stream, "<%s>%s%02d:%02d:%02d.%07d</%s>", element,
            hours >= 24 ? string_format("%d.", hours / 24).text : "", hours % 24, seconds / 60 % 60,
            seconds % 60, (int)((int64_t)(count % per_second) * 10000000 / per_second), element);
}

static void write_times(FILE *stream, Times times) {
    write_span(stream, "RealTime", times.real_ms, 1000);
    write_span(stream, "GameTime", times.ticks, TICKS_PER_SECOND);
}

static void write_date(FILE *stream, const char *name, const char *flag, int64_t utc_seconds) {
    ShortString date = calendar_format(utc_seconds, "%m/%d/%Y %H:%M:%S");
    if (date.text[0] != '\0') {
        fprintf(stream, " %s=\"%s\" %s=\"False\"", name, date.text, flag);
    }
}

/* An attempt with no time is one that was reset. */
static void write_attempt(FILE *stream, const Attempt *attempt, int32_t id) {
    fprintf(stream, "    <Attempt id=\"%d\"", (int)id);
    write_date(stream, "started", "isStartedSynced", attempt->began);
    write_date(stream, "ended", "isEndedSynced", attempt->ended);
    fputc('>', stream);
    if (attempt->result == RESULT_WON) {
        write_times(stream, attempt_split(attempt, attempt->split_count - 1));
    }
    fputs("</Attempt>\n", stream);
}

/* In LiveSplit's Subsplits, a dash folds a wave into the island that the braces name. */
static ShortString name_of(Segment segment, bool nested) {
    if (nested && segment.ends_island) {
        return string_format("{%s} Wave %d", level_name(segment.island), (int)segment.wave);
    }
    return string_format("%s%s", nested ? "-" : "", segment_name(segment).text);
}

static void write_segment(FILE *stream, const History *history, int32_t index) {
    MatchSetup setup = history->record.setup;
    Segment segment = split_list_segment(&history->rules, setup, index);
    fprintf(stream,
            "    <Segment>\n"
            "      <Name>%s</Name>\n"
            "      <Icon />\n"
            "      <SplitTimes>\n"
            "        <SplitTime name=\"Personal Best\">",
            name_of(segment, mode_of(setup)->in_order).text);
    write_times(stream, history_best_run_split(history, index));
    fputs("</SplitTime>\n"
          "      </SplitTimes>\n"
          "      <BestSegmentTime>",
          stream);
    write_times(stream, history_best_segment(history, index));
    fputs("</BestSegmentTime>\n"
          "      <SegmentHistory>\n",
          stream);
    for (int32_t i = 0; i < history_count(history); i++) {
        if (index < history_at(history, i)->split_count) {
            fprintf(stream, "        <Time id=\"%d\">", (int)i + 1);
            write_times(stream, attempt_segment(history_at(history, i), index));
            fputs("</Time>\n", stream);
        }
    }
    fputs("      </SegmentHistory>\n"
          "    </Segment>\n",
          stream);
}

/* LiveSplit reads even the empty elements without asking whether they are there. */
void lss_write(FILE *stream, const History *history, const char *category) {
    const Attempt *best = history_best_run(history);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<Run version=\"1.7.0\">\n"
          "  <GameIcon />\n"
          "  <GameName>Faultwarden</GameName>\n"
          "  <CategoryName>",
          stream);
    markup_write_text(stream, category);
    fprintf(stream,
            "</CategoryName>\n"
            "  <Metadata>\n"
            "    <Run id=\"\" />\n"
            "    <Platform usesEmulator=\"False\"></Platform>\n"
            "    <Region></Region>\n"
            "    <Variables>%s</Variables>\n"
            "  </Metadata>\n"
            "  <Offset>00:00:00</Offset>\n"
            "  <AttemptCount>%d</AttemptCount>\n"
            "  <AttemptHistory>\n",
            best && best->retried ? "<Variable name=\"Retried\">Yes</Variable>" : "",
            (int)history_attempts_made(history));
    for (int32_t i = 0; i < history_count(history); i++) {
        write_attempt(stream, history_at(history, i), i + 1);
    }
    fputs("  </AttemptHistory>\n"
          "  <Segments>\n",
          stream);
    for (int32_t i = 0; i < split_list_length(&history->rules, history->record.setup); i++) {
        write_segment(stream, history, i);
    }
    fputs("  </Segments>\n"
          "  <AutoSplitterSettings />\n"
          "</Run>\n",
          stream);
}
