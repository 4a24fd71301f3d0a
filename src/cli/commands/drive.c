#include "cli/commands/commands.h"
#include "cli/drive/requests.h"

#include <errno.h>
#include <string.h>

/* A line ends at CR or LF, so CRLF adds a blank line, which gets no answer. Of a line that is too
 * long, only enough is kept to refuse it. */
static bool read_line(char bytes[REQUEST_BYTES_MAX + 1], Slice *line) {
    int32_t length = 0;
    int byte = getchar();
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        if (length <= REQUEST_BYTES_MAX) {
            bytes[length++] = (char)byte;
        }
    }
    *line = (Slice){bytes, length};
    return byte != EOF || length > 0;
}

static ExitStatus answer_requests(const Opening *opening, const Arguments *arguments,
                                  Error *error) {
    Drive *drive = drive_create(opening, arguments, stdout);
    if (!drive) {
        return status_no_memory(error);
    }
    char bytes[REQUEST_BYTES_MAX + 1];
    Slice line;
    while (fflush(stdout) == 0 && read_line(bytes, &line)) {
        drive_request(drive, line);
    }
    bool read =
        !ferror(stdin) || error_set(error, "cannot read standard input: %s", strerror(errno));
    drive_destroy(drive);
    return read ? opening_status(opening, error) : STATUS_BAD_INPUT;
}

static bool spares_requests(const Arguments *arguments, const char *option, Error *error) {
    const char *path = arguments_value(arguments, option);
    return !path || strcmp(path, "-") != 0 ||
           error_set(error, "--%s cannot be standard input, where the requests come", option);
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Opening opening;
    if (!spares_requests(arguments, "from", error) || !spares_requests(arguments, "rules", error) ||
        !opening_read(&opening, arguments, error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = answer_requests(&opening, arguments, error);
    opening_free(&opening);
    return status;
}

const CliCommand DRIVE_COMMAND = {
    .name = "drive",
    .summary = "Let a script play a match over a pipe",
    .details = "Reads one request a line, and answers each with one line of JSON:\n"
               "  30 up-left dash          hold these controls, written as in a replay\n"
               "  state [PREFIX]           the fields of the state, and the aimed cut\n"
               "  predict PLATE DIRECTION  what that strike would open, drop and catch\n"
               "  save NAME, load NAME     keep a snapshot, and go back to it\n"
               "  forget NAME              free a snapshot\n"
               "  bot SKILL [TICKS]        let a bot play on\n"
               "  shot FILE                save this frame as a PNG\n"
               "  write FILE               save the run so far, as an assisted replay\n"
               "A bad request gets {\"error\": ...} and changes nothing.\n",
    .options = {OPTIONS_OPENING, OPTION_SIZE},
    .run = run,
};
