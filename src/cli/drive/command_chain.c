#include "cli/drive/command_chain.h"

#include "replay/sum.h"

#include <stdlib.h>

/* Each link holds one command for some ticks. */
struct CommandChain {
    CommandChain *earlier;
    int32_t owners; /* Later links count as owners too. */
    int32_t ticks;
    Command command;
    bool by_bot;
};

bool chain_add(CommandChain **chain, Command command, bool by_bot) {
    CommandChain *last = *chain;
    if (last && last->owners == 1 && last->by_bot == by_bot &&
        command_code(last->command) == command_code(command)) {
        last->ticks++;
        return true;
    }
    CommandChain *link = malloc(sizeof *link);
    if (link) {
        *link = (CommandChain){last, 1, 1, command, by_bot};
        *chain = link;
    }
    return link != NULL;
}

CommandChain *chain_share(CommandChain *chain) {
    if (chain) {
        chain->owners++;
    }
    return chain;
}

void chain_release(CommandChain *chain) {
    while (chain && --chain->owners == 0) {
        CommandChain *earlier = chain->earlier;
        free(chain);
        chain = earlier;
    }
}

static void record_link(const CommandChain *link, Match *match, Recorder *recorder) {
    if (link->by_bot) {
        recorder_note(recorder, NOTE_BOT, 0);
    }
    for (int32_t tick = 0; tick < link->ticks; tick++) {
        match_tick(match, link->command);
        recorder_tick(recorder, match, link->command, 0);
    }
}

bool chain_record(const CommandChain *chain, Match *match, Recorder *recorder) {
    size_t count = 0;
    for (const CommandChain *link = chain; link; link = link->earlier) {
        count++;
    }
    CommandChain *in_order = calloc(count + 1, sizeof *in_order);
    if (!in_order) {
        return false;
    }
    size_t place = count;
    for (const CommandChain *link = chain; link; link = link->earlier) {
        in_order[--place] = *link;
    }
    for (size_t i = 0; i < count; i++) {
        record_link(&in_order[i], match, recorder);
    }
    free(in_order);
    return true;
}
