#!/bin/sh
# checksums.sh REPLAY: prints "checksums OURS PEER", in nanoseconds of CPU time a frame.
# Ours is all of `frames`. ffmpeg is charged neither for starting nor for reading its input.
set -eu
replay=$1
game=$BUILD/faultwarden-headless
work=$BUILD/bench/checksums
mkdir -p "$work"

# Appends ffmpeg's user time to the file $1.
ffmpeg_hashes() {
    env time -f %U -a -o "$1" ffmpeg -v error -f rawvideo -pixel_format rgb24 -video_size 320x240 \
        -framerate 60 -i - -c copy -bitexact -f framehash -hash crc32 -
}

rm -f "$work"/*.times
for _ in 1 2 3; do
    env time -f '%U %S' -a -o "$work/ours.times" "$game" frames "$replay" >"$work/ours"
    "$game" export "$replay" --to 0 -o - | ffmpeg_hashes "$work/start.times" >/dev/null
    "$game" export "$replay" -o - | ffmpeg_hashes "$work/peer.times" >"$work/peer"
done
cmp "$work/ours" "$work/peer" >&2

least() {
    awk '{ print $1 + $2 }' "$work/$1.times" | sort -n | sed -n 1p
}
awk -v ours="$(least ours)" -v peer="$(least peer)" -v start="$(least start)" '
    !/^#/ { frames++ }
    END { print "checksums", ours * 1e9 / frames, (peer - start) * 1e9 / frames, "320×240" }
' "$work/ours"
