#!/bin/sh
# The manual's example of `drive` finds a faster win than the careful bot's.
example=$PWD/tools/examples/beat_careful.py
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

time_of() {
    fw verify --json "$1" | grep -o '"time": [0-9]*' | sed -n '1s/.* //p'
}

python3 -B "$example" "$program" 'my best #1.fwr' --first --skip 50
fw bot --skill careful --island 1 -o careful.fwr >/dev/null
expect 0 '"result": "won"' verify --json 'my best #1.fwr'
expect 0 '"assisted": true' verify --json 'my best #1.fwr'
[ "$(time_of 'my best #1.fwr')" -lt "$(time_of careful.fwr)" ] || fail "the example is no faster"
