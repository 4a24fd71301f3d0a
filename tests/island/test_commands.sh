#!/bin/sh
# The `island` and `predict` commands, as a user runs them.
set -eu
game=${BUILD:-build}/faultwarden-headless
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

expect() {
    [ "$1" = "$2" ] || fail "expected $2, got $1"
}

refused() {
    message=$1
    shift
    status=0
    "$game" "$@" >"$work/out" 2>"$work/errors" || status=$?
    expect "$status" 2
    grep -qF -- "$message" "$work/errors" || fail "$* said: $(cat "$work/errors")"
}

"$game" island --island 5 --seed 7 >"$work/plates"
count=$(grep -c '^plate ' "$work/plates")
beside() {
    sed -n "s/^plate $1 at .* beside //p" "$work/plates"
}
predict() {
    "$game" predict --island 5 --seed 7 --json "$@"
}

expect "$("$game" island --island 5 --seed 7 --json | grep -o '"polygon"' | grep -c .)" "$count"
expect "$("$game" island --seed 6 --count 2 --json | tail -n 1)" "$("$game" island --seed 7 --json)"

# A rim plate, ringed by open plates, is a light chunk unless it is an anchor.
rim=$(sed -n 's/^plate \([0-9]*\) at .*on the rim.*/\1/p' "$work/plates" | head -n 1)
predict --open "$(beside "$rim")" | grep -qF "{\"plates\":[$rim],\"heavy\":false}" ||
    fail "plate $rim was not cut off"
if predict --open "$(beside "$rim")" --anchor "$rim" | grep -qF "[$rim]"; then
    fail "an anchor was cut off"
fi

# A ring round the heart cuts off all the rest, and the heart itself never opens.
ring=$(beside 0)
rest=$(seq 1 $((count - 1)) | grep -vxE "$(echo "$ring" | tr , '|')" | paste -sd , -)
expect "$(predict --open "0,$ring")" "{\"chunks\":[{\"plates\":[$rest],\"heavy\":true}]}"
expect "$(predict --open 0)" '{"chunks":[]}'

"$game" island -o "$work/map.png"
"$game" predict --open 3,4,5 -o "$work/cut.png" >"$work/out"
expect "$(head -c 4 "$work/map.png" | tail -c 3)" PNG
if cmp -s "$work/map.png" "$work/cut.png"; then
    fail "the map does not show the cut"
fi

refused "--open" predict
refused "$count" predict --island 5 --seed 7 --open "$count"
refused "--anchor" predict --open 1 --anchor x
refused "--count" island --count 2 -o "$work/two.png"
refused "$work/none/map.png" island -o "$work/none/map.png"
