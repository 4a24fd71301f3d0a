# shellcheck shell=sh disable=SC2034 # the variables are for the scripts that source this
# Sourced by each package check. Gives it a display of its own and an empty folder, $scratch,
# outside the checkout, and plays the game there as a person would.

checkout=$PWD
build=$(cd "${BUILD:-build}" && pwd)
version=$(sed -n 's/^#define FAULTWARDEN_VERSION "\(.*\)"/\1/p' src/base/version.h)
scratch=$(mktemp -d)
game=
# Nothing of the make that runs this check may reach the ones that it starts.
unset BUILD MAKEFLAGS MAKELEVEL FAULTWARDEN_HOME XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY
export SDL_AUDIODRIVER=dummy

fail() {
    [ ! -f "$scratch/game.log" ] || tail -n 30 "$scratch/game.log" >&2
    echo "$0: $*" >&2
    exit 1
}

# within SECONDS COMMAND...: tries COMMAND until it succeeds.
within() {
    deadline=$(($(date +%s) + $1))
    shift
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "timed out: $*"
        sleep 0.5
    done
}

# start_game COMMAND...: in a process group of its own, away from the checkout.
start_game() {
    (cd "$scratch" && exec setsid "$@") >"$scratch/game.log" 2>&1 &
    game=$!
}

stop_game() {
    if [ -n "$game" ]; then
        env kill -TERM -- "-$game" 2>/dev/null || true
        wait "$game" || true
        game=
    fi
}

focus_window() {
    kill -0 "$game" 2>/dev/null || fail "the game is not running"
    xdotool search --onlyvisible --name '^Faultwarden' windowfocus 2>/dev/null
}

# Space confirms in menus and strikes in a match. Succeeds once four seconds of one are recorded.
press_on() {
    focus_window || return
    xdotool keydown space sleep 0.1 keyup space
    find "$1" -name '*.fwr' -exec "$build/faultwarden-headless" verify --json {} + \
        >"$scratch/verdicts" 2>/dev/null || true
    ticks=$(sed -n 's/.*"ticks": *\([0-9]*\).*/\1/p' "$scratch/verdicts" | sort -n | tail -n 1)
    [ "${ticks:-0}" -ge 240 ]
}

# play_match NAME SAVES [SECONDS]: waits that long for the title, and plays. What the game records
# under the folder SAVES must stay in sync on this machine's build. The screen is left in
# build/played/NAME.xwd.
play_match() {
    within "${3:-60}" focus_window
    within 120 press_on "$2"
    ! grep -E '"status": *"(desync|unchecked)"' "$scratch/verdicts" || fail "a replay is unsound"
    install -D -m 644 "$scratch/Xvfb_screen0" "$build/played/$1.xwd"
    colours=$(od -An -v -tx4 -w4 -j 4096 "$build/played/$1.xwd" | sort -u | wc -l)
    [ "$colours" -ge 30 ] || fail "the screen has only $colours colours"
    echo "$1: played $ticks ticks"
}

# require_licences FOLDER COMPONENT...: those of the five small libraries, and the ones named.
require_licences() {
    licences=$1
    shift
    for component in libfixmath inih xxhash libdeflate stb "$@"; do
        grep -qi copyright "$licences/LICENSE.$component.txt" || fail "no licence for $component"
    done
}

require_old_glibc() {
    newest=$(readelf --version-info "$1" | sed -n 's/.*GLIBC_2\.\([0-9]*\).*/\1/p' | sort -n | tail -n 1)
    [ "$newest" -le 17 ] || fail "$1 needs glibc 2.$newest"
}

Xvfb -displayfd 3 -screen 0 640x480x24 -fbdir "$scratch" -noreset -nolisten tcp \
    3>"$scratch/display" 2>/dev/null &
display_server=$!
trap 'stop_game; kill $display_server; wait; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
within 30 test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
