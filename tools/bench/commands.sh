#!/bin/sh
# commands.sh: prints the CPU time of every command and screen, as Markdown tables.
set -eu
game=$BUILD/faultwarden-headless
work=$BUILD/bench/commands
run=$work/run.fwr
long=$work/long.fwr
sizes='240x160 320x240 640x480 1920x1080 3840x2160'
export FAULTWARDEN_THREADS=1 FAULTWARDEN_HOME="$work/home" SDL_AUDIODRIVER=dummy

cpu_nanoseconds() {
    cat "/proc/$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# in_window NAME SKIP SECONDS ARGUMENT...: milliseconds a second, after the first SKIP seconds.
in_window() {
    printf '| Window, %s |' "$1"
    skip=$2
    seconds=$3
    shift 3
    for size in $sizes; do
        "$BUILD/faultwarden" "$@" --size "$size" &
        sleep "$skip"
        before=$((skip > 0 ? $(cpu_nanoseconds $!) : 0))
        sleep "$seconds"
        printf ' %d |' $((($(cpu_nanoseconds $!) - before) / seconds / 1000000))
        kill $!
        wait $!
    done
    echo
}

if [ "${1-}" = in-window ]; then
    in_window 'paused: start-up and its first second' 0 1 watch "$run" --tick 600
    in_window 'paused: a second' 1 2 watch "$run" --tick 600
    in_window 'title: a second' 1 2
    in_window 'a match: a second' 3 2 watch "$run"
    in_window 'a puzzle: a second' 3 2 play --puzzle 66
    in_window 'a match with a frame log: a second' 3 2 watch "$run" --frame-log "$work/log.txt"
    exit
fi

# cell RUNS UNITS ARGUMENT...: milliseconds for each unit of a run's work, ffmpeg's included.
cell() {
    runs=$1
    units=$2
    shift 2
    # shellcheck disable=SC2016
    env time -f '%U %S' -o "$work/time" \
        sh -ec 'for _ in $(seq "$0"); do "$@"; done' "$runs" "$game" "$@" >/dev/null
    awk -v count=$((runs * units)) '{
        ms = ($1 + $2) * 1000 / count
        printf(ms < 1 ? " %.3f |" : ms < 100 ? " %.1f |" : " %.0f |", ms)
    }' "$work/time"
}

# row NAME RUNS ARGUMENT...
row() {
    printf '| %s |' "$1"
    runs=$2
    shift 2
    cell "$runs" 1 "$@"
    echo
}

# film NAME PIXELS ARGUMENT...: from tick 1000, as many frames as make PIXELS million, 20 to 6,000.
film() {
    printf '| %s: a frame |' "$1"
    pixels=$2
    shift 2
    for size in $sizes; do
        frames=$((pixels * 1000000 / ${size%x*} / ${size#*x}))
        frames=$((frames < 20 ? 20 : frames > 6000 ? 6000 : frames))
        cell 1 "$frames" "$@" "$run" --size "$size" --from 1000 --to $((999 + frames))
    done
    echo
}

# Under these rules, read over the classic ones, a careful bot lasts about ten hours.
gentle_rules() {
    printf '[%s]\nblow=0\nbite=0\n' brute leaper mason
    printf '%s\n' '[crawler]' blow=0 bite=1 '[keeper]' blow=0 drain_per_s=0 '[heart]' health=700 \
        hunger_per_s=0 '[score]' crowd_health=0 '[waves]' endless_speed_percent=0
}

rm -rf "$work"
mkdir -p "$work"
gentle_rules >"$work/gentle.ini"

printf '| Command | ms |\n|---|--:|\n'
row "\`--version\`" 100 --version
row "\`island\`" 100 island --island 5
row "\`island -o\`" 10 island --island 5 -o "$work/map.png"
row "\`predict\`" 100 predict --island 5 --open 3,4,5
row "\`bot\`, one match" 20 bot --skill careful --island 5 -o "$run"
row "\`bot\`, ten hours" 1 bot --skill careful --endless --ruleset classic --rules "$work/gentle.ini" \
    -o "$long"
row "\`balance\`, 90 matches" 1 balance --seeds 1..2
row "\`verify\`, one match" 20 verify "$run"
set --
for _ in $(seq 1000); do
    set -- "$@" "$run"
done
row "\`verify\`, a thousand" 1 verify "$@"
row "\`verify\`, ten hours" 1 verify "$long"
row "\`compare\`, two replays" 10 compare "$run" "$run"
row "\`state\`" 20 state "$run"
row "\`rewrite\`" 20 rewrite "$run" -o "$work/fresh.fwr"
row "\`splits\`" 20 splits "$run" -o "$work/run.lss"
row "\`export\` wav, one match" 3 export "$run" -o "$work/run.wav"
row "\`selftest\`" 5 selftest
row "\`screens\`" 5 screens
row "\`screens -o\` at 1920×1080" 1 screens --size 1920x1080 -o "$work/screens"
row "\`bot --from\`, one match" 10 bot --skill hasty --from "$run" --tick 1000 -o "$work/fresh.fwr"
row "\`bot --from\`, ten hours" 1 bot --skill idle --from "$long" -o "$work/fresh.fwr"
row "\`puzzles\`" 5 puzzles
row "\`solve\`, two strikes" 5 solve 7
row "\`solve\`, the slowest built-in puzzle" 1 solve 41

mkdir "$work/match" "$work/hour" "$work/many"
hour=$work/hour/hour.fwr
cp "$run" "$work/match"
echo "write $hour" | "$game" drive --from "$long" --tick 215999 >/dev/null
echo "write $work/two-seconds.fwr" | "$game" drive --from "$run" --tick 119 >/dev/null
for number in $(seq 1000); do
    cp "$work/two-seconds.fwr" "$work/many/$number.fwr"
done
for case in 'match:one match' 'hour:an hour' 'many:a thousand of two seconds'; do
    row "\`regress --update\`, ${case#*:}" 1 regress "$work/${case%:*}" --update
    row "\`regress\`, ${case#*:}" 1 regress "$work/${case%:*}" --report "$work/report"
done
"$game" frames "$hour" >"$work/hour.txt"
"$game" frames "$hour" --from 1000 --to 1299 >"$work/capture.txt"
row "\`compare --capture\`, 5 seconds in an hour's replay" 1 compare --capture "$hour" "$work/capture.txt"
row "\`compare --capture\`, two lists of an hour" 3 compare --capture "$work/hour.txt" "$work/hour.txt"
for size in 1 100; do
    yes "$(printf '1 left\n1 right\nsave a\nload a')" | head -n "${size}0000" >"$work/requests"
    row "\`drive\`, $((size * 10)) thousand requests from a file" 1 drive --from "$hour" --tick 999 <"$work/requests"
done
echo "write $work/fresh.fwr" >"$work/requests"
row "\`drive\`, \`write\` after ten hours" 1 drive --from "$long" <"$work/requests"
echo
PYTHONPATH=tools/examples python3 -B tools/bench/drive.py "$game" "$long"

printf '\n| ms | %s |\n|---|--:|--:|--:|--:|--:|\n' "$(echo "$sizes" | sed 's/ / | /g; s/x/×/g')"
film "\`timedemo\`" 5000 timedemo
film "\`frames\`" 5000 frames
film "\`export\` rgb" 5000 export -o -
for format in mkv mp4 gif; do
    film "\`export\` $format" 100 export -o "$work/run.$format"
done
printf '| %s |' "\`shot\`"
for size in $sizes; do
    cell 5 1 shot "$run" --tick 1000 --size "$size" -o "$work/shot.png"
done
echo
"$BUILD/bench/screens" "$long"
xvfb-run -a -s '-screen 0 3840x2160x24' "$0" in-window
