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

counts() {
    for cpu in armhf i586; do
        for size in 320x240 640x480; do
            step tools/bench/count.sh "$cpu" "$seed" "$size" 1 >"$bench/counts"
            sed "s/^/count $cpu $size /" "$bench/counts"
        done
    done
    step tools/bench/count.sh native "$seed" 320x240 0 >"$bench/counts"
    sed "s/^/count native - /" "$bench/counts"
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
