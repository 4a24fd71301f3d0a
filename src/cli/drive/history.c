#include "cli/drive/history.h"

#include "replay/sum.h"

#include <stdlib.h>

/* Each link holds one command for some ticks. */
struct History {
    History *earlier;
    int32_t owners; /* Later links count as owners too. */
    int32_t ticks;
    Command command;
    bool by_bot;
};

bool history_add(History **history, Command command, bool by_bot) {
    History *last = *history;
    if (last && last->owners == 1 && last->by_bot == by_bot &&
        command_code(last->command) == command_code(command)) {
        last->ticks++;
        return true;
    }
    History *link = malloc(sizeof *link);
    if (link) {
        *link = (History){last, 1, 1, command, by_bot};
        *history = link;
    }
    return link != NULL;
}

History *history_share(History *history) {
    if (history) {
        history->owners++;
    }
    return history;
}

void history_release(History *history) {
    while (history && --history->owners == 0) {
        History *earlier = history->earlier;
        free(history);
        history = earlier;
    }
}

static void record_link(const History *link, Match *match, Recorder *recorder) {
    if (link->by_bot) {
        recorder_note(recorder, NOTE_BOT, 0);
    }
    for (int32_t tick = 0; tick < link->ticks; tick++) {
        match_tick(match, link->command);
        recorder_tick(recorder, match, link->command, 0);
    }
}

bool history_record(const History *history, Match *match, Recorder *recorder) {
    size_t count = 0;
    for (const History *link = history; link; link = link->earlier) {
        count++;
    }
    History *in_order = calloc(count + 1, sizeof *in_order);
    if (!in_order) {
        return false;
    }
    size_t place = count;
    for (const History *link = history; link; link = link->earlier) {
        in_order[--place] = *link;
    }
    for (size_t i = 0; i < count; i++) {
        record_link(&in_order[i], match, recorder);
    }
    free(in_order);
    return true;
}
