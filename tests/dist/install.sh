#!/bin/sh
# `make install` in a clone of a git URL leaves a game that plays once the clone is gone, and
# `make uninstall` removes every file. Checks the last commit.
set -eu
. tests/dist/common.sh

prefix="$scratch/my games"
git clone --quiet "file://$checkout" "$scratch/clone"
make -s -C "$scratch/clone" install PREFIX="$prefix"
rm -rf "$scratch/clone"
start_game env FAULTWARDEN_HOME="$scratch/saves" "$prefix/bin/faultwarden"
play_match install "$scratch/saves"
stop_game

"$prefix/bin/faultwarden" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' >"$scratch/commands"
grep -qx play "$scratch/commands" || fail "--help lists no commands"
while read -r command; do
    grep -qx ".B $command" "$prefix/share/man/man6/faultwarden.6" || fail "the man page lacks $command"
done <"$scratch/commands"

make -s uninstall PREFIX="$prefix"
[ -z "$(find "$prefix" -type f)" ] || fail "uninstall left files: $(find "$prefix" -type f)"
