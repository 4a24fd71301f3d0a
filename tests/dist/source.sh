#!/bin/sh
# The game builds and plays from the tarball, here with libfixmath from its source.
set -eu
. tests/dist/common.sh

fixmath=$(tools/cross/debian.sh source libfixmath)
tar -xf "$build/dist/faultwarden-$version.tar.gz" -C "$scratch"
make -s -C "$scratch/faultwarden-$version" FIXMATH_DIR="$fixmath"
"$scratch/faultwarden-$version/build/faultwarden" selftest
start_game env FAULTWARDEN_HOME="$scratch/saves" "faultwarden-$version/build/faultwarden"
play_match source "$scratch/saves"
