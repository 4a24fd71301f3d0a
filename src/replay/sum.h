/* A running checksum of a replay shows a casual edit. It covers what the lines mean, so spacing,
 * letter case, comments and split lines do not change it. Each function returns `sum` with one more
 * record added. Replays store the checksum, so its method can never change. */
#pragma once

#include "replay/replay.h"

uint32_t sum_rule(uint32_t sum, Slice name, Slice value);
uint32_t sum_runner(uint32_t sum, const RunnerName *runner); /* An empty name adds nothing. */
uint32_t sum_setup(uint32_t sum, MatchSetup setup, int64_t date);
uint32_t sum_commands(uint32_t sum, Command command, int32_t count);
uint32_t sum_check(uint32_t sum, const Check *check);
uint32_t sum_note(uint32_t sum, Note note);
uint32_t sum_outcome(uint32_t sum, const Outcome *outcome);

/* Returns the seal, which is the part of a sum that the text shows. */
static inline uint32_t sum_seal(uint32_t sum) {
    return sum >> (32 - CHECK_HASH_BITS);
}

/* Two commands have the same code exactly when they mean the same. */
static inline uint32_t command_code(Command command) {
    return (command.moving ? command.move + 1U : 0) | (command.aiming ? command.aim + 1U : 0) << 8 |
           (uint32_t)command.buttons << 16 | (uint32_t)command.choice << 24;
}
