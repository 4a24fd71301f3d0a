# shellcheck shell=sh
# Sourced by each test of the command line. Moves to an empty folder that holds run.fwr, the first
# ten seconds of a bot's match: ticks 0 to 599.
set -eu
program=$(cd "${BUILD:-build}" && pwd)/faultwarden-headless
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/work"
cd "$scratch/work"
out=$scratch/out
err=$scratch/err

fail() {
    echo "$0: $*" >&2
    exit 1
}

fw() {
    "$program" "$@"
}

# expect STATUS TEXT ARGUMENT...: the program exits with STATUS, and prints TEXT: to stderr if
# STATUS is 2, and otherwise to either stream.
expect() {
    wanted=$1
    text=$2
    shift 2
    status=0
    fw "$@" >"$out" 2>"$err" || status=$?
    [ "$status" = "$wanted" ] || fail "$*: status $status, not $wanted: $(cat "$err")"
    [ -z "$text" ] || grep -qF -- "$text" "$err" || { [ "$wanted" != 2 ] && grep -qF -- "$text" "$out"; } ||
        fail "$*: no \"$text\" in: $(cat "$out" "$err")"
}

# only_files NAME...: the folder holds these, in order, and nothing else, hidden or not.
only_files() {
    found=$(find . ! -name . | sed 's|^\./||' | LC_ALL=C sort | tr '\n' ' ')
    [ "$found" = "$* " ] || fail "the folder holds $found, not $*"
}

# The checksum column of a list's video stream.
checksums() {
    sed -n 's/^0,.*, //p' "$@"
}

fw bot --skill careful --island 5 --seed 1 -o "$scratch/whole.fwr" >/dev/null
sed '/^check 540 /q' "$scratch/whole.fwr" | fw rewrite - -o run.fwr
