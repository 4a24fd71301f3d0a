/* Sends each line to `drive`. A request gets one line of JSON at most, and one that is refused must
 * leave the match as it was. The replay that is written last must verify, and end in that match. */
#include "cli/commands/commands.h"
#include "cli/drive/requests.h"
#include "os/files.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { LINES_MAX = 40, LAST_TICKS = 4 * TICKS_PER_SECOND };

/* The makefile sends all output files here, so that no input can name a real one. */
static char *written;
static size_t written_size;

// NOLINTBEGIN(bugprone-reserved-identifier)
bool __wrap_output_open(Output *output, const char *path, Error *error);
bool __wrap_output_open(Output *output, const char *path, Error *error) {
    (void)error;
    free(written);
    *output = (Output){.stream = open_memstream(&written, &written_size), .name = path};
    return true;
}

/* Every match ends early, or one request could take as long as a thousand inputs. */
bool __wrap_match_over(const Match *match);
bool __wrap_match_over(const Match *match) {
    return match->state.now >= LAST_TICKS;
}
// NOLINTEND(bugprone-reserved-identifier)

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

typedef struct {
    Drive *drive;
    FILE *stream;
    char *answers;
    size_t size;
} Client;

/* The answer lasts until the next request. */
static const char *ask(Client *client, Slice line) {
    size_t start = client->size;
    drive_request(client->drive, line);
    fflush(client->stream);
    const char *answer = client->answers + start;
    require(!answer[0] ||
            (answer[0] == '{' && strchr(answer, '\n') == client->answers + client->size - 1));
    return answer;
}

static uint64_t hash_in(const char *answer) {
    static const char KEY[] = "\"state\": \"";
    const char *place = strstr(answer, KEY);
    require(place != NULL);
    return strtoull(place + strlen(KEY), NULL, 16);
}

static uint64_t present_hash(Client *client) {
    return hash_in(ask(client, slice_of("state now")));
}

static void check_replay(Client *client) {
    uint64_t hash = hash_in(ask(client, slice_of("write last.fwr")));
    Replay replay;
    Verdict verdict;
    Error error;
    require(replay_parse(&replay, (Text){"", written, written_size}, &error) &&
            replay_verify(&verdict, &replay, NULL, NULL) && verdict.status == VERDICT_OK &&
            verdict.outcome.assisted && verdict.outcome.state == hash);
    verdict_free(&verdict);
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const Arguments ARGUMENTS = {
        .command = &DRIVE_COMMAND,
        .island = ISLAND_COUNT,
        .ruleset = RULESET_NEWEST,
        .render = {FRAME_WIDTH_MIN, FRAME_HEIGHT_MIN, .depth = DEPTH_16},
        .tick = TICK_NONE};
    static Opening opening;
    Error error;
    require(opening.match.state.island > 0 || opening_read(&opening, &ARGUMENTS, &error));
    Client client = {0};
    client.stream = open_memstream(&client.answers, &client.size);
    client.drive = drive_create(&opening, &ARGUMENTS, client.stream);
    Lines lines = {.next = (const char *)bytes, .end = (const char *)bytes + size};
    Slice line;
    while (lines.number < LINES_MAX && lines_next(&lines, &line)) {
        uint64_t before = present_hash(&client);
        bool refused = strncmp(ask(&client, line), "{\"error\"", 8) == 0;
        require(!refused || present_hash(&client) == before);
    }
    check_replay(&client);
    drive_destroy(client.drive);
    fclose(client.stream);
    free(client.answers);
    return 0;
}
