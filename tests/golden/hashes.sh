#!/bin/sh
# Usage: tests/golden/hashes.sh COMMAND...
# Prints the state, frame and sound hashes of the golden replays, as COMMAND works them out. It is
# the headless program, with any emulator's words before it.
set -eu
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# hash LABEL COMMAND...
hash() {
    label=$1
    shift
    "$@" >"$output"
    echo "$label $(cksum <"$output")"
}

for replay in tests/golden/*.fwr; do
    name=$(basename "$replay" .fwr)
    "$@" verify --json "$replay" >"$output" || { cat "$output" >&2; exit 1; }
    echo "$name state $(sed 's/.*"state": "\([0-9a-f]*\)".*/\1/' "$output")"
    hash "$name frames" "$@" frames "$replay"
    hash "$name sound" "$@" export "$replay" --format wav -o -
done
hash "endless frames-753x561x32" "$@" frames tests/golden/endless.fwr --size 753x561 --depth 32 \
    --from 600 --to 719
hash "daily frames-240x160-redrawn" "$@" frames tests/golden/daily.fwr --size 240x160 --redraw \
    --from 600 --to 719
