/* A recorder records a match as it is played.
 *
 *     Recorder *recorder = recorder_create(&match, sink, date);   just after match_start
 *     recorder_tick(recorder, &match, command, now_ms);           just after each match_tick
 *     recorder_end(recorder, &match);                             when it is over, or given up
 *
 * The sink gets text after every 60 ticks and at each note, and nothing before the first of them.
 * `now_ms` is any clock that never goes back; pass 0 throughout when there is none. */
#pragma once

#include "replay/writer.h"

typedef struct Recorder Recorder;

/* `date` is in Unix seconds, or 0. With a zeroed sink, the run is kept only in memory. Returns NULL
 * when memory is short. */
Recorder *recorder_create(const Match *match, ReplaySink sink, int64_t date);

/* Call this before the first tick or note. */
void recorder_name_runner(Recorder *recorder, const RunnerName *runner);

/* Writes nothing more. `recorder` may be NULL. */
void recorder_destroy(Recorder *recorder);

/* Ignores ticks after the match is over. At a limit of the format, or out of memory, recording
 * stops and leaves an incomplete replay. */
void recorder_tick(Recorder *recorder, const Match *match, Command command, int64_t now_ms);

/* Auto-aim and each tool are noted once, and a pause once until the next tick, so this may be
 * called every frame. */
void recorder_note(Recorder *recorder, NoteKind kind, int64_t now_ms);

/* Gives the sink every tick so far, with checks, so that the player can quit in mid-match. */
void recorder_flush(Recorder *recorder);

/* Adds the end record. Later calls do nothing, until a recorder_follow opens the run again. */
void recorder_end(Recorder *recorder, const Match *match);

/* Returns the run so far, which lasts as long as the recorder. A replay_copy of it is a save state.
 */
const Replay *recorder_replay(const Recorder *recorder);

/* Makes the run, and `match`, the first `ticks` ticks of `source`, or as many as it has; recording
 * goes on from there. `source` has the same rules and setup. `why` is noted.
 *
 *     resume a saved match   a new recorder, the saved replay, all its ticks, NOTE_RESUME
 *     take over              a new recorder, the watched replay, its tick, NOTE_TAKE_OVER
 *     load a save state      the same recorder, a copy of its replay, NOTE_SAVE_STATE
 *     rewind                 the same recorder, recorder_replay itself, NOTE_REWIND
 *
 * A new recorder takes on the source's notes, date, real time and runner, but with a tool it keeps
 * a runner of its own. NOTE_EDITOR is added if the source was edited, or if its checks do not
 * confirm each tick. The first call runs the match from its start; later ones run only a few
 * seconds more than what differs, so a held rewind may call it every frame. The sink hears of it at
 * the next tick, flush or end. */
void recorder_follow(Recorder *recorder, Match *match, const Replay *source, int32_t ticks,
                     NoteKind why);
