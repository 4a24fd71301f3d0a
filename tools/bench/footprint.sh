#!/bin/sh
# footprint.sh REPLAY: prints "footprint NAME VALUE" for memory, size, allocations and idle CPU.
set -eu
replay=$1
headless=$BUILD/faultwarden-headless
work=$(cd "$BUILD/bench" && pwd)

if [ "${2-}" != in-window ]; then
    env time -f 'footprint headless %M' -o "$work/memory" \
        "$headless" timedemo "$replay" --size 640x480 --depth 32 >/dev/null
    cat "$work/memory"

    strip -o "$work/stripped" "$BUILD/faultwarden"
    echo "footprint binary $(wc -c <"$work/stripped")"

    allocations() {
        valgrind "$headless" timedemo "$replay" --to "$1" 2>&1 |
            sed -n 's/.*total heap usage: \([0-9,]*\) allocs.*/\1/p' | tr -d ,
    }
    echo "footprint allocations $(($(allocations 1400) - $(allocations 400)))"
    exec xvfb-run -a -s '-screen 0 800x600x24' "$0" "$replay" in-window
fi

watch_in_window() {
    XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_STATE_HOME=$work/home \
        SDL_AUDIODRIVER=dummy "$BUILD/faultwarden" watch "$replay" --size 640x480 "$@" &
    pid=$!
}
cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$pid/stat"
}
stop() {
    kill "$pid"
    wait "$pid" || true
}

watch_in_window
sleep 15
awk '$1 == "VmHWM:" { print "footprint window", $2 }' "/proc/$pid/status"
stop

watch_in_window --tick 600
sleep 2
before=$(cpu_ticks)
sleep 10
awk -v ticks=$(($(cpu_ticks) - before)) -v rate="$(getconf CLK_TCK)" \
    'BEGIN { print "footprint paused", 100 * ticks / rate / 10 }'
stop
