#!/bin/sh
# The real program on a poor machine, with SDL's dummy screen.
# shellcheck source=tests/sdl/common.sh
. tests/sdl/common.sh
export SDL_VIDEODRIVER=dummy
replay="$scratch/-my \"run\" é.fwr"

# play_a_second COMMAND...
play_a_second() {
    rm -f "$replay"
    start "$@" "$game" play -o "$replay"
    await "a second of play" at_least "$replay" now 60
    stop
}

said_once() {
    [ "$(grep -c "$1" "$scratch/errors")" -eq 1 ] || fail "expected one warning of \"$1\""
}

play_a_second env
cmp "$replay" "$FAULTWARDEN_HOME"/runs/recent/000001-*.fwr || fail "the match was not saved"
[ ! -s "$scratch/errors" ] || fail "a normal start should say nothing"

# Where no window can open, the saved match stays as it is.
cp -R "$FAULTWARDEN_HOME" "$scratch/before"
if SDL_VIDEODRIVER=none "$game" play 2>"$scratch/errors"; then
    fail "play should fail with no screen"
fi
diff -r "$scratch/before" "$FAULTWARDEN_HOME" || fail "play with no screen changed the saves"

play_a_second env -u HOME -u FAULTWARDEN_HOME -u XDG_CONFIG_HOME -u XDG_DATA_HOME \
    SDL_AUDIODRIVER=none
said_once "No sound"
said_once "Not saving"

# A limit on the size of files is a full disk that any user can have. The warning fits under it.
# shellcheck disable=SC2016
start sh -c 'ulimit -f 1 && exec "$0" play' "$game"
await "a warning of the full disk" grep -q "Not saving" "$scratch/errors"
sleep 1
stop
said_once "Not saving"

status=0
"$game" play -o "$scratch/no/folder.fwr" 2>"$scratch/errors" || status=$?
[ "$status" -eq 2 ] || fail "an output that cannot be written gave status $status"
said_once "no/folder.fwr"
