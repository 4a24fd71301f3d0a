#include "cli/splits/libresplit_file.h"

#include "base/json.h"
#include "ui/labels.h"

/* Old and new versions of LibreSplit read a string as a real time. 0 is left out. */
static void write_time(Json *json, const char *key, int32_t ms) {
    int seconds = (int)(ms / 1000);
    if (ms > 0) {
        json_string(json, key,
                    string_format("%02d:%02d:%02d.%03d000", seconds / 3600, seconds / 60 % 60,
                                  seconds % 60, (int)(ms % 1000))
                        .text);
    }
}

static void write_split(Json *json, const History *history, int32_t index) {
    MatchSetup setup = history->record.setup;
    Segment segment = split_list_segment(&history->rules, setup, index);
    ShortString title = mode_of(setup)->in_order
                            ? string_format("%s %d", level_name(segment.island), (int)segment.wave)
                            : segment_name(segment);
    json_open(json, NULL, JSON_OBJECT);
    json_string(json, "title", title.text);
    write_time(json, "time", history_best_run_split(history, index).real_ms);
    write_time(json, "best_time", history_earliest_split_ms(history, index));
    write_time(json, "best_segment", history_best_segment(history, index).real_ms);
    json_close(json);
}

void libresplit_file_write(FILE *stream, const History *history, const char *category) {
    char title[256];
    snprintf(title, sizeof title, "Faultwarden: %s", category);
    Json json;
    json_begin(&json, stream, JSON_ROWS, JSON_OBJECT);
    json_string(&json, "title", title);
    json_int(&json, "attempt_count", history_attempts_made(history));
    json_open(&json, "splits", JSON_ARRAY);
    for (int32_t i = 0; i < split_list_length(&history->rules, history->record.setup); i++) {
        write_split(&json, history, i);
    }
    json_end(&json);
}
