#include "cli/drive/answers.h"

#include "base/integer.h"
#include "cli/island/island_output.h"
#include "match/score.h"
#include "replay/replay.h"

void answer_begin(Json *json, FILE *stream, const Match *match) {
    const MatchState *state = &match->state;
    json_begin(json, stream, JSON_SPACED, JSON_OBJECT);
    json_int(json, "tick", state->now - 1);
    json_hash(json, "state", state_digest(state).whole);
    json_string(json, "result", REPLAY_RESULT_NAMES[state->result]);
    json_bool(json, "over", match_over(match));
    json_int(json, "time", state->tally.ticks);
    json_int(json, "score", state->tally.score);
}

void answer_events(Json *json, const TimedEvent *events, size_t count) {
    json_open(json, "events", JSON_ARRAY);
    for (size_t i = 0; i < count; i++) {
        const Event *event = &events[i].event;
        json_open(json, NULL, JSON_OBJECT);
        json_int(json, "tick", events[i].tick);
        json_string(json, "kind", EVENT_NAMES[event->kind]);
        if (event_names_enemy(event->kind) || event->kind == EVENT_ENEMY_ROOTED) {
            json_string(json, "enemy", ENEMY_NAMES[event->amount]);
        } else {
            json_int(json, "amount", event->amount);
        }
        json_int(json, "x", event->where.x);
        json_int(json, "z", event->where.z);
        json_close(json);
    }
    json_close(json);
}

void answer_cut(Json *json, const Match *match, const Cut *cut) {
    write_plates(json, "opens", cut->opens);
    write_plates(json, "falls", cut->falls);
    write_plates(json, "holds", cut->holds);
    write_plates(json, "shatters", cut->shatters);
    write_plates(json, "lost", cut->lost);
    json_open(json, "caught", JSON_ARRAY);
    for (uint64_t left = cut->caught; left != 0; left &= left - 1) {
        json_int(json, NULL, __builtin_ctzll(left));
    }
    json_close(json);
    json_int(json, "enemies", cut->enemies);
    json_int(json, "points", score_of_cut(match, cut));
    json_bool(json, "drops_player", cut->drops_player);
}

void answer_error(FILE *stream, const Error *error) {
    Json json;
    json_begin(&json, stream, JSON_SPACED, JSON_OBJECT);
    json_string(&json, "error", error->message);
    json_end(&json);
}
