#!/bin/sh
# On a machine with only a compiler, make and git, `make deps run` starts the game and
# `make deps test` passes. Checks the last commit.
set -eu
. tests/dist/common.sh
. tests/dist/root.sh

git clone --quiet --no-hardlinks . "$root/root/faultwarden"
start_game "$enter" 'cd /root/faultwarden; make -j2 deps run'
play_match fresh-machine "$root/root/.local" 1200
stop_game
grep '^deps: installing' "$scratch/game.log"

"$enter" 'cd /root/faultwarden; unset DISPLAY SDL_AUDIODRIVER; make -j2 deps test' \
    >"$scratch/game.log" 2>&1 || { grep FAILED "$scratch/game.log"; fail "make deps test failed"; }
grep '^deps: ' "$scratch/game.log"
tail -n 1 "$scratch/game.log"
