#!/bin/sh
# frames, shot, timedemo, and the exports that need no ffmpeg.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

fw frames run.fwr >all.txt
[ "$(checksums all.txt | wc -l)" -eq 600 ] || fail "not one checksum a tick"
[ "$(checksums all.txt | sort -u | wc -l)" -gt 300 ] || fail "the frames hardly change"
fw frames run.fwr --redraw | cmp - all.txt
fw frames run.fwr --depth 32 | cmp - all.txt
fw frames run.fwr --depth 32 --redraw | cmp - all.txt
for threads in 1 3; do
    FAULTWARDEN_THREADS=$threads "$program" frames run.fwr | cmp - all.txt
done
for from in 0 1 89 90 217 301 444 560; do
    grep -v '^#' all.txt | sed -n "$((from + 1)),$((from + 40))p" >expected.txt
    fw frames run.fwr --from $from --to $((from + 39)) | grep -v '^#' | cmp - expected.txt
done
fw frames run.fwr --size 333x251 --from 400 --to 460 >odd.txt
fw frames run.fwr --size 333x251 --from 400 --to 460 --depth 32 --redraw | cmp - odd.txt

# gzip's trailer holds the same CRC-32, lowest byte first.
crc32() {
    gzip -1 | tail -c 8 | od -An -tx1 -N4 | awk '{ print $4 $3 $2 $1 }'
}
fw export run.fwr --size 333x251 --from 400 --to 460 -o - >raw.rgb
[ "$(wc -c <raw.rgb)" -eq $((61 * 333 * 251 * 3)) ] || fail "raw frames have the wrong size"
[ "$(tail -c $((333 * 251 * 3)) raw.rgb | crc32)" = "$(checksums odd.txt | tail -n 1)" ] ||
    fail "the last raw frame has another checksum"

fw shot run.fwr --tick 444 -o shot.png
expect 0 'The same' compare shot.png all.txt --tick 444

# 800 stereo samples a tick, and a part sounds as it does in the whole.
fw export run.fwr -o all.wav
fw export run.fwr --from 500 -o part.WAV
[ "$(wc -c <all.wav)" -eq $((44 + 600 * 3200)) ] || fail "the sound has the wrong length"
tail -c +45 part.WAV >part.pcm
tail -c $((100 * 3200)) all.wav | cmp - part.pcm
[ "$(gzip -1 <part.pcm | wc -c)" -gt 50000 ] || fail "the sound is silent"

expect 0 '{"frames": 100, "mean_us": ' timedemo run.fwr --from 100 --to 199 --json
grep -q '"mean_us": [0-9.]*, "p99_us": [0-9.]*, "max_us": [0-9.]*}$' "$out" || fail "$(cat "$out")"
