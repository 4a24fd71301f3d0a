#!/bin/sh
# run.sh SEED: takes every measurement, and writes $BUILD/bench.md and $BUILD/bench.json.
# Each step prints lines that report.awk reads, and fails if a peer's result differs from ours.
set -eu
seed=$1
bench=$BUILD/bench
replay=$bench/match.fwr

step() {
    echo "bench: $*" >&2
    "$@"
}

count() {
    step tools/bench/count.sh "$1" "$seed" "$2" "$3" >"$bench/counts-$1-$2"
    sed "s/^/count $1 $2 /" "$bench/counts-$1-$2"
}

# Counts do not depend on the load, so these run side by side.
counts() {
    set --
    for cpu in armhf i586; do
        for size in 320x240 640x480; do
            count "$cpu" "$size" 1 &
            set -- "$@" $!
        done
    done
    count native 320x240 0
    for job in "$@"; do
        wait "$job"
    done
}

"$BUILD/faultwarden-headless" bot --skill careful --island 5 --seed "$seed" -o "$replay" >/dev/null
{
    step "$bench/timed" raster "$seed"
    step "$bench/timed-portable" raster-portable "$seed"
    step "$bench/timed" raster-sdl "$seed"
    step "$bench/timed" frame "$seed"
    step tools/bench/island.sh "$seed"
    step tools/bench/checksums.sh "$replay"
    step tools/bench/footprint.sh "$replay"
    counts
} >"$bench/results"

{
    echo "Seed $seed, on $(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1) ($(uname -m))."
    awk -v json="$BUILD/bench.json" -f tools/bench/report.awk "$bench/results"
} >"$BUILD/bench.md"
cat "$BUILD/bench.md"
