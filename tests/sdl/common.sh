# shellcheck shell=sh
# Sourced by the scripts that run the real game in the background.
set -eu
game=${BUILD:-build}/faultwarden
scratch=$(mktemp -d)
pid=
trap '[ -z "$pid" ] || kill -KILL "$pid"; rm -rf "$scratch"' EXIT
export FAULTWARDEN_HOME="$scratch/home" SDL_AUDIODRIVER=dummy

fail() {
    echo "$0: $*" >&2
    cat "$scratch/errors" >&2
    exit 1
}

# start COMMAND...
start() {
    "$@" 2>"$scratch/errors" &
    pid=$!
}

# await WHAT COMMAND...: tries for a minute, as the machine may be busy.
await() {
    what=$1
    shift
    deadline=$(($(date +%s) + 60))
    while [ "$(date +%s)" -lt "$deadline" ]; do
        if "$@"; then
            return
        fi
        kill -0 "$pid" || fail "the game ended while waiting for $what"
        sleep 0.1
    done
    fail "gave up waiting for $what"
}

# The game must exit with status 0.
stop() {
    kill -TERM "$pid"
    status=0
    wait "$pid" || status=$?
    pid=
    [ "$status" -eq 0 ] || fail "exit status $status"
}

# at_least REPLAY FIELD N: whether that field of the replay's last state has reached N.
at_least() {
    value=$("$game" state "$1" 2>/dev/null | sed -n "s/.* $2 = //p")
    [ "${value:-0}" -ge "$3" ]
}
