#include "replay/summary.h"

#include "replay/records.h"

static bool read_head(ReplaySummary *summary, Text head) {
    Lines lines;
    ReplayRecord record;
    Error ignored;
    bool read = record_open(&lines, head, &ignored);
    while (read && record_next(&lines, &record) && lines.terminated) {
        if (record.kind >= RECORD_MODE && record.kind <= RECORD_DATE) {
            read = record_read_setup(&record, &summary->setup, &summary->date, &ignored);
        }
    }
    return read;
}

/* The tail may begin and end in mid-line, so whatever does not parse is passed over. */
static void read_tail(ReplaySummary *summary, Text tail) {
    size_t skipped = tail.size > SUMMARY_END_BYTES ? tail.size - SUMMARY_END_BYTES : 0;
    Lines lines = {.next = tail.bytes + skipped, .end = tail.bytes + tail.size};
    ReplayRecord record;
    Error ignored;
    Lead lead = {0};
    while (record_next(&lines, &record)) {
        Check check;
        Outcome outcome;
        uint32_t seal;
        if (record.kind == RECORD_MARKS || record.kind == RECORD_STATE) {
            record_read_lead(&record, &lead, &ignored);
            continue;
        }
        if (record.kind == RECORD_END &&
            record_read_end(record.rest, &lead, &outcome, &seal, &ignored)) {
            summary->claimed = outcome;
            summary->ended = true;
        } else if (record.kind == RECORD_CHECK &&
                   record_read_check(record.rest, &lead, &check, &seal, &ignored)) {
            summary->claimed.ticks = check.first + check.count;
        }
        lead = (Lead){0};
    }
}

bool replay_summarize(ReplaySummary *summary, Text head, Text tail) {
    *summary = (ReplaySummary){.setup = {.mode = MODE_ISLAND, .island = 1}};
    head.size = head.size > SUMMARY_END_BYTES ? SUMMARY_END_BYTES : head.size;
    read_tail(summary, tail);
    return read_head(summary, head);
}
