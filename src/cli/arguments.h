/* A CliCommand describes one command, and Arguments holds what the user gave it. To add a command,
 * define it in a file of its own in commands/, and list it in commands.h and commands.c. */
#pragma once

#include "base/short_string.h"
#include "match/match.h"
#include "match/ruleset.h"
#include "render/replay_renderer.h"

typedef enum {
    STATUS_FINE = 0,
    STATUS_CHECK_FAILED = 1, /* A replay does not verify, or frames differ. */
    STATUS_BAD_INPUT = 2,    /* The usage is wrong, or a file cannot be read or written. */
} ExitStatus;

static inline ExitStatus status_no_memory(Error *error) {
    error_no_memory(error);
    return STATUS_BAD_INPUT;
}

enum { OPTION_MAX = 16, TICK_NONE = -1 };

typedef struct {
    const char *name;  /* The name has no dashes in front. */
    const char *value; /* --help calls the value this. It is NULL if there is none. */
    const char *help;
    bool required;
} Option;

/* Returns the option as --help shows it, such as "--seed N" or "-o PNG". */
ShortString option_spell(const Option *option);

#define QUOTED(text) #text
#define RANGE_FROM_1(high) "1 to " QUOTED(high)

/* Commands share these options. Their values arrive checked, in the fields of Arguments. */
/* clang-format off */
#define OPTION_ISLAND {"island", "N", RANGE_FROM_1(ISLAND_COUNT) " (default 1)", false}
#define OPTION_SEED {"seed", "N", "0 to 4294967295 (default: the island's campaign seed)", false}
#define OPTION_RULESET {"ruleset", "NAME", "herding (default), or classic: the rules of release 1", false}
#define OPTION_RULES OPTION_RULESET, {"rules", "FILE", "your own rule values, read over the rule set", false}
#define OPTION_EXPEDITION {"expedition", NULL, "play a whole expedition", false}, \
    {"difficulty", "N", "the expedition's level: 1 to 5 (default 1)", false}
#define OPTION_SIZE {"size", "WxH", "240x160 to 3840x2160 (default 320x240)", false}
#define OPTION_DEPTH {"depth", "16|32", "bits a pixel to draw with (default 16)", false}
#define OPTION_REDRAW {"redraw", NULL, "draw each frame from nothing", false}
#define OPTION_FROM {"from", "TICK", "the first tick (default 0)", false}
#define OPTION_TO {"to", "TICK", "the last tick, included (default: the end)", false}
#define OPTION_JSON {"json", NULL, "print JSON", false}
#define OPTION_TICK(help, required) {"tick", "N", help, required}
#define OPTION_OUTPUT(value, help, required) {"output", value, help, required} /* It is also -o. */
/* clang-format on */

typedef struct CliCommand CliCommand;
typedef struct Clip Clip;

typedef struct {
    const CliCommand *command;
    const char *values[OPTION_MAX]; /* These follow the order of the command's options. */
    char *const *operands;
    int32_t operand_count;
    bool help;

    int32_t island;
    Ruleset ruleset;
    uint32_t seed;           /* This is 0 unless given: see arguments_match. */
    RenderOptions render;    /* This holds --size, --depth and --redraw. */
    int32_t tick;            /* This is TICK_NONE unless given. */
    int32_t from, to;        /* These default to 0 and TICK_NONE. --tick sets both. */
    const char *from_replay; /* `bot` and `drive` take a replay in --from. It may be NULL. */
    bool json;
    const char *output;    /* This is NULL unless given, and never an input file. */
    bool output_is_stdout; /* If true, the command must print nothing else there. */
} Arguments;

struct CliCommand {
    const char *name;
    const char *summary; /* The list of commands shows this line. */
    const char *details; /* --help adds these lines. They may be NULL. */
    struct {
        const char *usage; /* --help shows this, such as "REPLAY". It may be NULL. */
        int32_t min, max;
    } operands;
    Option options[OPTION_MAX];

    /* This prints results to stdout, and cli_main checks for a failed write. A message left in
     * `error` goes to stderr. STATUS_BAD_INPUT must come with a message. */
    ExitStatus (*run)(const Arguments *arguments, Error *error);

    /* A command that works on the ticks of one replay sets this instead of `run`: see clip.h. */
    ExitStatus (*run_clip)(const Clip *clip, const Arguments *arguments, Error *error);
};

/* Reads argv[1] onwards, and may reorder them. argv[0] is the command's name. */
bool arguments_parse(Arguments *arguments, const CliCommand *command, int argc, char **argv,
                     Error *error);

/* Returns the option's value: "" if it takes none, and NULL if it was not given. */
const char *arguments_value(const Arguments *arguments, const char *name);

/* Reads the option's value as a number in low..high, or leaves *number alone if it was not
 * given. */
bool arguments_number(const Arguments *arguments, const char *name, int32_t low, int32_t high,
                      int32_t *number, Error *error);

/* Gives the index of the option's value in `words`, or leaves *index alone if it was not given. */
bool arguments_choice(const Arguments *arguments, const char *name, const char *const *words,
                      int32_t count, int32_t *index, Error *error);

/* Refuses an `output` that is one of the command's input files. The error calls it `what`. */
bool arguments_spare_inputs(const Arguments *arguments, const char *what, const char *output,
                            Error *error);

/* Reads --ruleset, --rules, --island and --seed, with their defaults, as a match on one island. */
bool arguments_match(const Arguments *arguments, Rules *rules, MatchSetup *setup, Error *error);
