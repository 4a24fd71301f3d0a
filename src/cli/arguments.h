/* What a command of the program is, and the arguments that it is run with. To add one, define a
 * CliCommand in a file of its own and list it in commands.h and commands.c. */
#pragma once

#include "base/short_string.h"
#include "match/match.h"
#include "render/replay_renderer.h"

typedef enum {
    STATUS_FINE = 0,
    STATUS_CHECK_FAILED = 1, /* a replay does not verify, frames differ */
    STATUS_BAD_INPUT = 2,    /* bad usage, or a file that cannot be read or written */
} ExitStatus;

static inline ExitStatus status_no_memory(Error *error) {
    error_no_memory(error);
    return STATUS_BAD_INPUT;
}

enum { OPTION_MAX = 12, TICK_NONE = -1 };

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what --help calls its value; NULL when it takes none */
    const char *help;
    bool required;
} Option;

/* Such as "--seed N" or "-o PNG". */
ShortString option_spell(const Option *option);

#define QUOTED(text) #text
#define RANGE_FROM_1(high) "1 to " QUOTED(high)

/* The options that commands share. Their values arrive checked, in the fields of Arguments. */
/* clang-format off */
#define OPTION_ISLAND {"island", "N", RANGE_FROM_1(ISLAND_COUNT) " (default 1)", false}
#define OPTION_SEED {"seed", "N", "0 to 4294967295 (default: the island's campaign seed)", false}
#define OPTION_RULES {"rules", "FILE", "your own rule values, read over the built-in ones", false}
#define OPTION_SIZE {"size", "WxH", "240x160 to 3840x2160 (default 320x240)", false}
#define OPTION_DEPTH {"depth", "16|32", "bits a pixel to draw with (default 16)", false}
#define OPTION_REDRAW {"redraw", NULL, "draw each frame from nothing", false}
#define OPTION_FROM {"from", "TICK", "the first tick (default 0)", false}
#define OPTION_TO {"to", "TICK", "the last tick, included (default: the end)", false}
#define OPTION_JSON {"json", NULL, "print JSON", false}
#define OPTION_TICK(help, required) {"tick", "N", help, required}
#define OPTION_OUTPUT(value, help, required) {"output", value, help, required} /* also -o */
/* clang-format on */

typedef struct CliCommand CliCommand;
typedef struct Clip Clip;

typedef struct {
    const CliCommand *command;
    const char *values[OPTION_MAX]; /* as typed, in the order of the command's options */
    char *const *operands;
    int32_t operand_count;
    bool help;

    int32_t island;
    uint32_t seed;        /* 0 unless given: see arguments_match */
    RenderOptions render; /* This holds --size, --depth and --redraw. */
    int32_t tick;         /* This is TICK_NONE unless given. */
    int32_t from, to;     /* These default to 0 and TICK_NONE. --tick sets both. */
    bool json;
    const char *output;    /* NULL unless given; never the same file as an operand or --rules */
    bool output_is_stdout; /* then nothing else may be printed there */
} Arguments;

struct CliCommand {
    const char *name;
    const char *summary; /* one line, for the list of commands */
    const char *details; /* more lines for its --help, each ending in a newline; may be NULL */
    struct {
        const char *usage; /* --help shows this, such as "REPLAY". It may be NULL. */
        int32_t min, max;
    } operands;
    Option options[OPTION_MAX];

    /* Prints results to stdout; a failed write is noticed afterwards. A message left in `error`
     * goes to stderr, and one must come with STATUS_BAD_INPUT. */
    ExitStatus (*run)(const Arguments *arguments, Error *error);

    /* A command that works on the ticks of one replay sets this instead of `run`: see clip.h. */
    ExitStatus (*run_clip)(const Clip *clip, const Arguments *arguments, Error *error);
};

/* Reads argv[1] onwards; argv[0] is the command's name. Reorders argv. */
bool arguments_parse(Arguments *arguments, const CliCommand *command, int argc, char **argv,
                     Error *error);

/* The value of the option `name`: "" for one that takes none, NULL when it was not given. */
const char *arguments_value(const Arguments *arguments, const char *name);

/* The option's value as a number in low..high. Leaves *number alone when it was not given. */
bool arguments_number(const Arguments *arguments, const char *name, int32_t low, int32_t high,
                      int32_t *number, Error *error);

/* Gives the index of the option's value in `words`, or leaves *index alone if it was not given. */
bool arguments_choice(const Arguments *arguments, const char *name, const char *const *words,
                      int32_t count, int32_t *index, Error *error);

/* What --rules, --island and --seed ask for, with their defaults, in MODE_ISLAND. */
bool arguments_match(const Arguments *arguments, Rules *rules, MatchSetup *setup, Error *error);
