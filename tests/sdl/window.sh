#!/bin/sh
# The game in a real X11 window, with keys from xdotool. Run it under Xvfb.
# shellcheck source=tests/sdl/common.sh
. tests/sdl/common.sh
export SDL_VIDEODRIVER=x11
replay=$scratch/keys.fwr

find_window() {
    window=$(xdotool search --onlyvisible --name '^Faultwarden$' 2>/dev/null)
}

# The key where a US keyboard has S, by its X11 code: this layout calls it O.
walk_down() {
    xdotool keydown 39 sleep 0.3 keyup 39
    grep -q '^[0-9]* down$' "$replay"
}

strike() {
    xdotool key space sleep 0.3
    at_least "$replay" tally.kills 1
}

# shows CHECKSUM: whether the window's pixels, read back from the X server, have it.
shows() {
    find_window || return
    xwd -silent -id "$window" -out "$scratch/window.xwd" || return
    seen=$(ffmpeg -nostdin -v error -i "$scratch/window.xwd" -pix_fmt rgb24 -f hash -hash crc32 -)
    [ "$seen" = "CRC32=$1" ]
}

# watch_frame TICK SIZE
watch_frame() {
    checksum=$("$game" frames "$replay" --size "$2" --from "$1" --to "$1" | sed -n '$s/.* //p')
    start "$game" watch "$replay" --clean --tick "$1" --size "$2"
    await "frame $1 at $2 to be $checksum" shows "$checksum"
    stop
}

setxkbmap us -variant dvorak
mkdir "$FAULTWARDEN_HOME"
echo 'auto_aim = on' >"$FAULTWARDEN_HOME/settings.ini"
start "$game" play --size 640x480 -o "$replay"
await "the window" find_window
await "the match" at_least "$replay" tally.ticks 1
if grep -q 'libGL\|_dri' "/proc/$pid/maps"; then
    fail "OpenGL was loaded unasked"
fi
await "a step" walk_down
await "enemies to be cut off" strike
stop

# The standard view owes nothing to the settings.
printf 'high_contrast = on\nscale = 2\nreadout = on\nfull_screen = on\n' >"$FAULTWARDEN_HOME/settings.ini"
watch_frame 200 320x240
watch_frame 240 721x483
echo 'presenter = texture' >"$FAULTWARDEN_HOME/settings.ini"
watch_frame 220 640x480
echo "The window plays, and shows the frames that the checksums name."
