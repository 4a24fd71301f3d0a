/* A command chain is the list of commands that led to a state. Chains that branch from one snapshot
 * share their common part, so saving and loading take the same time in a run of any length. */
#pragma once

#include "replay/recorder.h"

/* NULL is the empty chain. */
typedef struct CommandChain CommandChain;

/* Adds one tick. Returns false, and changes nothing, when memory is short. */
bool chain_add(CommandChain **chain, Command command, bool by_bot);

/* Returns the same chain for another owner. Each owner releases it once. */
CommandChain *chain_share(CommandChain *chain);
void chain_release(CommandChain *chain);

/* Runs the commands on `match` and records them. Returns false when memory is short. */
bool chain_record(const CommandChain *chain, Match *match, Recorder *recorder);
