#!/bin/sh
# screens gives the golden checksum and the picture of each screen, and leaves nothing behind.
golden=$PWD/tests/app/screens.txt
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh
export TMPDIR="$scratch/temporary" FAULTWARDEN_HOME="$scratch/home"

expect 2 'cannot make the temporary folder' screens
fw selftest >"$out" || true
grep -q '^screens  *skipped: cannot make the temporary folder' "$out" || fail "$(cat "$out")"

mkdir "$TMPDIR"
expect 0 ' pause' screens -o pictures/all
diff "$golden" "$out" || fail "if the change is meant, run: make golden"
[ ! -s "$err" ] || fail "the tour printed: $(cat "$err")"
rmdir "$TMPDIR" || fail "the tour left its saves behind"
[ ! -e "$FAULTWARDEN_HOME" ] || fail "the tour touched the player's own folder"
[ "$(find pictures -name '*.png' | wc -l)" = "$(wc -l <"$golden")" ] || fail "pictures are missing"
echo "0, 0, 0, 1, 230400, $(sed -n 's/ pause$//p' "$golden")" >pause.txt
expect 0 'The same' compare pictures/all/pause.png pause.txt --tick 0

mkdir "$TMPDIR"
expect 2 'cannot write run.fwr/title.png' screens --json -o run.fwr
grep -q '^{"screen": "title", "checksum": "[0-9a-f]\{8\}"}$' "$out" || fail "$(cat "$out")"
expect 2 '--device must be pad, keyboard, mouse or touch' screens --device wheel
