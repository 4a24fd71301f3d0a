#!/bin/sh
# `watch --frame-log` logs what each presenter gave the window, and ends with the replay.
# shellcheck source=tests/sdl/common.sh
. tests/sdl/common.sh
export SDL_VIDEODRIVER=dummy
replay=$scratch/short.fwr
log=$scratch/log.txt
printf 'faultwarden replay 2\nrules built-in\n20 wait\n' >"$replay"
mkdir "$FAULTWARDEN_HOME"

for presenter in surface texture; do
    printf 'presenter = %s\nhigh_contrast = on\n' $presenter >"$FAULTWARDEN_HOME/settings.ini"
    "$game" watch "$replay" --size 321x243 --frame-log "$log" 2>"$scratch/errors" || fail "it failed"
    "$game" compare "$replay" "$log" | grep -q '^The same' || fail "$presenter: $(cat "$log")"
    tail -n 1 "$log" | grep -q '^0, *19,' || fail "$presenter: the last frame is missing"
done

for bad in "$replay" "$scratch/no/log.txt"; do
    status=0
    "$game" watch "$replay" --frame-log "$bad" 2>"$scratch/errors" || status=$?
    [ "$status" -eq 2 ] || fail "logging to $bad gave status $status"
    grep -qF "$bad" "$scratch/errors" || fail "the message does not name $bad"
done
