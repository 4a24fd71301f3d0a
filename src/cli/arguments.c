#include "cli/arguments.h"

#include "base/integer.h"
#include "os/files.h"

#include <getopt.h>
#include <string.h>

enum {
    CODE_FIRST = 256, /* getopt's code for the command's first option: above every letter */
    RULES_SIZE_MAX = 1 << 20,
};

static int32_t option_index(const CliCommand *command, const char *name) {
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        if (strcmp(command->options[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

ShortString option_spell(const Option *option) {
    ShortString flag =
        strcmp(option->name, "output") == 0 ? string_of("-o") : string_format("--%s", option->name);
    return option->value ? string_format("%s %s", flag.text, option->value) : flag;
}

const char *arguments_value(const Arguments *arguments, const char *name) {
    int32_t index = option_index(arguments->command, name);
    return index < 0 ? NULL : arguments->values[index];
}

static bool read_wide(const Arguments *arguments, const char *name, int64_t low, int64_t high,
                      int64_t *number, Error *error) {
    const char *value = arguments_value(arguments, name);
    return !value || slice_number(slice_of(value), string_format("--%s", name).text, low, high,
                                  number, error);
}

bool arguments_number(const Arguments *arguments, const char *name, int32_t low, int32_t high,
                      int32_t *number, Error *error) {
    int64_t wide = *number;
    bool read = read_wide(arguments, name, low, high, &wide, error);
    *number = (int32_t)wide;
    return read;
}

bool arguments_choice(const Arguments *arguments, const char *name, const char *const *words,
                      int32_t count, int32_t *index, Error *error) {
    const char *value = arguments_value(arguments, name);
    return !value || slice_choice(slice_of(value), string_format("--%s", name).text, words, count,
                                  index, error);
}

/* getopt_long has returned '?' or ':' for `word`. */
static bool refuse_option(const CliCommand *command, int code, const char *word, Error *error) {
    if (code == ':') {
        return error_set(error, "%s needs a value", word);
    }
    if (optopt >= CODE_FIRST) {
        return error_set(error, "--%s takes no value", command->options[optopt - CODE_FIRST].name);
    }
    if (optopt != 0) {
        return error_set(error, "unknown option -%c (put -- before a file that starts with a dash)",
                         optopt);
    }
    return error_set(error, "unknown option %s", word);
}

static bool read_options(Arguments *arguments, int argc, char **argv, Error *error) {
    const CliCommand *command = arguments->command;
    struct option table[OPTION_MAX + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        int takes = option->value ? required_argument : no_argument;
        table[i + 1] = (struct option){option->name, takes, NULL, CODE_FIRST + i};
    }
    int32_t output = option_index(command, "output");
    int code;
    while ((code = getopt_long(argc, argv, output < 0 ? ":h" : ":ho:", table, NULL)) != -1) {
        if (code == 'h') {
            arguments->help = true;
            return true;
        }
        if (code == '?' || code == ':') {
            return refuse_option(command, code, argv[optind - 1], error);
        }
        int32_t index = code == 'o' ? output : code - CODE_FIRST;
        if (arguments->values[index]) {
            return error_set(error, "--%s is given twice", command->options[index].name);
        }
        arguments->values[index] = command->options[index].value ? optarg : "";
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return true;
}

static bool check_presence(const Arguments *arguments, Error *error) {
    const CliCommand *command = arguments->command;
    if (arguments->operand_count < command->operands.min) {
        return error_set(error, "expected %s", command->operands.usage);
    }
    if (arguments->operand_count > command->operands.max) {
        return error_set(error, "unexpected \"%s\"", arguments->operands[command->operands.max]);
    }
    for (int32_t i = 0; i < OPTION_MAX; i++) {
        const Option *option = &command->options[i];
        if (option->required && !arguments->values[i]) {
            return error_set(error, "%s is required", option_spell(option).text);
        }
    }
    return true;
}

static bool read_render_options(Arguments *arguments, Error *error) {
    RenderOptions *render = &arguments->render;
    *render = (RenderOptions){320, 240, DEPTH_16, .redraw = arguments_value(arguments, "redraw")};
    const char *size = arguments_value(arguments, "size");
    if (size && !(slice_size(slice_of(size), FRAME_WIDTH_MAX, FRAME_HEIGHT_MAX, &render->width,
                             &render->height) &&
                  renderer_accepts(*render))) {
        return error_set(error, "--size must be WxH from %dx%d to %dx%d, not \"%s\"",
                         FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN, FRAME_WIDTH_MAX, FRAME_HEIGHT_MAX,
                         size);
    }
    const char *depth = arguments_value(arguments, "depth");
    if (depth && strcmp(depth, "32") == 0) {
        render->depth = DEPTH_32;
    } else if (depth && strcmp(depth, "16") != 0) {
        return error_set(error, "--depth must be 16 or 32, not \"%s\"", depth);
    }
    return true;
}

/* --from names a tick for a command that also has --to, and a replay for any other. */
static bool read_from(Arguments *arguments, Error *error) {
    if (option_index(arguments->command, "to") >= 0) {
        return arguments_number(arguments, "from", 0, INT32_MAX, &arguments->from, error);
    }
    arguments->from_replay = arguments_value(arguments, "from");
    return true;
}

static bool read_numbers(Arguments *arguments, Error *error) {
    int64_t seed = 0;
    if (!arguments_number(arguments, "island", 1, ISLAND_COUNT, &arguments->island, error) ||
        !read_wide(arguments, "seed", 0, UINT32_MAX, &seed, error) ||
        !read_from(arguments, error) ||
        !arguments_number(arguments, "to", 0, INT32_MAX, &arguments->to, error) ||
        !arguments_number(arguments, "tick", 0, INT32_MAX, &arguments->tick, error)) {
        return false;
    }
    arguments->seed = (uint32_t)seed;
    if (arguments->to != TICK_NONE && arguments->to < arguments->from) {
        return error_set(error, "--to %d comes before --from %d", (int)arguments->to,
                         (int)arguments->from);
    }
    if (arguments->tick != TICK_NONE && !arguments->from_replay) {
        if (arguments_value(arguments, "from") || arguments_value(arguments, "to")) {
            return error_set(error, "--tick is one frame, so it cannot go with --from or --to");
        }
        arguments->from = arguments->to = arguments->tick;
    }
    return true;
}

static bool read_ruleset(Arguments *arguments, Error *error) {
    const char *name = arguments_value(arguments, "ruleset");
    return !name || ruleset_read(&arguments->ruleset, slice_of(name), "--ruleset", error);
}

bool arguments_spare_inputs(const Arguments *arguments, const char *what, const char *output,
                            Error *error) {
    const char *options[] = {arguments_value(arguments, "rules"),
                             arguments_value(arguments, "ghost"), arguments->from_replay};
    for (int32_t i = 0; i < COUNT_OF(options) + arguments->operand_count; i++) {
        const char *input =
            i < COUNT_OF(options) ? options[i] : arguments->operands[i - COUNT_OF(options)];
        if (input && file_overwrites(output, input)) {
            return error_set(error, "%s %s would overwrite the input %s", what, output, input);
        }
    }
    return true;
}

static bool read_output(Arguments *arguments, Error *error) {
    const char *output = arguments_value(arguments, "output");
    arguments->output = output;
    if (output && !*output) {
        return error_set(error, "-o needs a file name");
    }
    arguments->output_is_stdout = output && file_is_stdout(output);
    if (arguments->output_is_stdout && arguments->json) {
        return error_set(error, "-o and --json cannot share standard output");
    }
    return !output || arguments_spare_inputs(arguments, "-o", output, error);
}

bool arguments_parse(Arguments *arguments, const CliCommand *command, int argc, char **argv,
                     Error *error) {
    *arguments = (Arguments){.command = command,
                             .island = 1,
                             .ruleset = RULESET_NEWEST,
                             .to = TICK_NONE,
                             .tick = TICK_NONE};
    if (!read_options(arguments, argc, argv, error)) {
        return false;
    }
    arguments->json = arguments_value(arguments, "json") != NULL;
    return arguments->help ||
           (check_presence(arguments, error) && read_render_options(arguments, error) &&
            read_numbers(arguments, error) && read_ruleset(arguments, error) &&
            read_output(arguments, error));
}

static bool read_rules(Rules *rules, const char *path, Error *error) {
    Text text;
    if (!file_read(&text, path, RULES_SIZE_MAX, error)) {
        return false;
    }
    bool read = rules_read(rules, text, error);
    file_release(&text);
    return read;
}

static bool read_expedition(const Arguments *arguments, const Rules *rules, MatchSetup *setup,
                            Error *error) {
    int32_t difficulty = 1;
    if (!arguments_value(arguments, "expedition")) {
        return !arguments_value(arguments, "difficulty") ||
               error_set(error, "--difficulty is a level of the expedition: add --expedition");
    }
    if (rules->expedition.stops == 0) {
        return error_set(error,
                         "these rules have no expedition: leave out --ruleset, or set stops");
    }
    if (arguments_value(arguments, "island")) {
        return error_set(error, "--expedition chooses its own islands: leave out --island");
    }
    bool read = arguments_number(arguments, "difficulty", 1, DIFFICULTY_MAX, &difficulty, error);
    setup->mode = (uint8_t)expedition_mode(difficulty);
    return read;
}

bool arguments_match(const Arguments *arguments, Rules *rules, MatchSetup *setup, Error *error) {
    const char *path = arguments_value(arguments, "rules");
    ruleset_load(rules, arguments->ruleset);
    if (path && !read_rules(rules, path, error)) {
        return false;
    }
    *setup = (MatchSetup){.mode = MODE_ISLAND, .island = arguments->island};
    setup->seed = arguments_value(arguments, "seed")
                      ? arguments->seed
                      : rules->islands[arguments->island - 1].campaign_seed;
    return read_expedition(arguments, rules, setup, error);
}
