#!/bin/sh
# portable.sh CPU...: each CPU writes the same states as this one, and plays on from them alike.
set -eu
build=${BUILD:-build}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$build/tests/libretro/states" play "$build"/states/* >"$scratch/expected"
for cpu in "$@"; do
    mkdir "$scratch/$cpu"
    tools/cross/run.sh "$cpu" "$build/$cpu/tests/libretro/states" write "$scratch/$cpu"
    diff -r "$build/states" "$scratch/$cpu"
    tools/cross/run.sh "$cpu" "$build/$cpu/tests/libretro/states" play "$build"/states/* |
        diff "$scratch/expected" -
    echo "$cpu: $(wc -l <"$scratch/expected") states are the same, and play the same"
done
