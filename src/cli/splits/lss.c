#include "cli/splits/lss.h"

#include "base/utf8.h"
#include "replay/split_list.h"
#include "ui/labels.h"

#include <string.h>

/* Whatever XML cannot hold becomes the replacement character. */
static void write_text(FILE *stream, const char *text) {
    for (const char *next = text; *next != '\0'; next++) {
        unsigned char byte = (unsigned char)*next;
        int length = utf8_length((const unsigned char *)next);
        if (length > 0) {
            bool barred = strncmp(next, "\xEF\xBF", 2) == 0 && (unsigned char)next[2] >= 0xBE;
            fprintf(stream, "%.*s", length, barred ? "\xEF\xBF\xBD" : next);
            next += length - 1;
        } else if (strchr("<>&\t\n\r", byte)) {
            fprintf(stream, "&#%d;", byte);
        } else if (byte < ' ' || byte >= 0x80) {
            fputs("\xEF\xBF\xBD", stream);
        } else {
            fputc(byte, stream);
        }
    }
}

/* As .NET writes a TimeSpan. A time of 0 is left out. */
static void write_time(FILE *stream, int32_t ticks) {
    if (ticks == 0) {
        return;
    }
    int seconds = (int)(ticks / TICKS_PER_SECOND);
    int hours = seconds / 3600;
    fprintf(stream, "<GameTime>%s%02d:%02d:%02d.%07d</GameTime>",
            hours >= 24 ? string_format("%d.", hours / 24).text : "", hours % 24, seconds / 60 % 60,
            seconds % 60, (int)(ticks % TICKS_PER_SECOND * 10000000 / TICKS_PER_SECOND));
}

/* In LiveSplit's Subsplits, a dash folds a wave into the island that the braces name. */
static ShortString name_of(Segment segment, bool nested) {
    if (nested && segment.ends_island) {
        return string_format("{%s} Wave %d", level_name(segment.island), (int)segment.wave);
    }
    return string_format("%sWave %d", nested ? "-" : "", (int)segment.wave);
}

static void write_segment(FILE *stream, const Rules *rules, const Record *record, int32_t index) {
    Segment segment = split_list_segment(rules, record->setup, index);
    fprintf(stream,
            "    <Segment>\n"
            "      <Name>%s</Name>\n"
            "      <Icon />\n"
            "      <SplitTimes>\n"
            "        <SplitTime name=\"Personal Best\">",
            name_of(segment, mode_of(record->setup)->continues).text);
    write_time(stream, index < record->split_count ? record->splits[index] : 0);
    fputs("</SplitTime>\n"
          "      </SplitTimes>\n"
          "      <BestSegmentTime>",
          stream);
    write_time(stream, index < record->segment_count ? record->segments[index] : 0);
    fputs("</BestSegmentTime>\n"
          "      <SegmentHistory />\n"
          "    </Segment>\n",
          stream);
}

/* LiveSplit reads even the empty elements without asking whether they are there. */
void lss_write(FILE *stream, const Rules *rules, const Record *record, const char *category) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
          "<Run version=\"1.7.0\">\n"
          "  <GameIcon />\n"
          "  <GameName>Faultwarden</GameName>\n"
          "  <CategoryName>",
          stream);
    write_text(stream, category);
    fprintf(stream,
            "</CategoryName>\n"
            "  <Metadata>\n"
            "    <Run id=\"\" />\n"
            "    <Platform usesEmulator=\"False\"></Platform>\n"
            "    <Region></Region>\n"
            "    <Variables />\n"
            "  </Metadata>\n"
            "  <Offset>00:00:00</Offset>\n"
            "  <AttemptCount>%d</AttemptCount>\n"
            "  <AttemptHistory />\n"
            "  <Segments>\n",
            (int)record->attempts);
    for (int32_t i = 0; i < split_list_length(rules, record->setup); i++) {
        write_segment(stream, rules, record, i);
    }
    fputs("  </Segments>\n"
          "  <AutoSplitterSettings />\n"
          "</Run>\n",
          stream);
}
