/* The moves that several screens share. Each gets the matches ready, and returns the Route to the
 * screen that shows them. A match that cannot be started gives a warning and leads to the title. */
#pragma once

#include "app/screen.h"

/* A match in progress waits at the title, where it can be continued. */
Route route_title(Shared *shared);

/* Starts a match, and gives up any match that was in progress or saved. It has the rules of the
 * menus, or those that go with a picked ghost. */
Route route_play(Shared *shared, MatchSetup setup);
/* Starts another match with the rules of the last one. */
Route route_play_next(Shared *shared, MatchSetup setup);
/* Starts Shared.chosen, but first asks if that would give up a match. */
Route route_play_chosen(Shared *shared);
/* Starts a match without asking. An unfinished match is kept under Replays. */
Route route_play_unasked(Shared *shared, MatchSetup setup);
Route route_play_puzzle_unasked(Shared *shared, const Puzzle *puzzle);
/* Starts the same setup and rules again, and skips most of the arrival. */
Route route_restart(Shared *shared);
/* A screen with nothing else to do in a tick uses this, so that the Restart key works on it. */
Route route_restart_if_asked(Screen *screen, const InputTick *input);

/* Opens the pause menu over a match in play, or the tools if the match is practice. */
Route route_pause(Shared *shared);
/* Ends the match, which must be over, and shows how it came out. */
Route route_results(Shared *shared);

/* Takes up the match that session_unfinished names. */
Route route_continue(Shared *shared);
/* Goes on from the last tick of an undecided run. Any other unfinished match is kept. */
Route route_resume(Shared *shared, Run run);

/* Shows the replay that the viewer has open. */
Route route_watch(Shared *shared);
/* Starts practice from the viewer's tick, and gives up any other match. */
Route route_take_over(Shared *shared);
/* Goes back to the list of replays, or quits if the replay was named on the command line. */
Route route_leave_replay(Shared *shared);
