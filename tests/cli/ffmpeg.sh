#!/bin/sh
# Holds frames, shot, export and compare against real ffmpeg.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

ff() {
    ffmpeg -v error -nostdin -y "$@"
}

# probe FILE STREAM ENTRY
probe() {
    ffprobe -v error -count_frames -select_streams "$2" -show_entries "stream=$3" -of csv=p=0 "$1"
}

for size in 320x240 333x251; do
    fw frames run.fwr --size $size --to 119 >ours.txt
    fw export run.fwr --size $size --to 119 -o - |
        ff -f rawvideo -pix_fmt rgb24 -s $size -framerate 60 -i - -bitexact -f framehash -hash crc32 - |
        cmp - ours.txt

    fw shot run.fwr --size $size --tick 119 -o shot.png
    [ "$(ff -i shot.png -pix_fmt rgb24 -f hash -hash crc32 -)" = "CRC32=$(checksums ours.txt | tail -n 1)" ] ||
        fail "ffmpeg gives the shot another checksum"

    fw export run.fwr --size $size --from 400 --to 530 -o "-a 'b': \$c é.mkv"
    mv -- "-a 'b': \$c é.mkv" video.mkv
    ff -i video.mkv -pix_fmt rgb24 -f framehash -hash crc32 theirs.txt
    fw frames run.fwr --size $size --from 400 --to 530 | checksums >expected.txt
    checksums theirs.txt | cmp - expected.txt
    expect 0 'The same: 131 frames' compare run.fwr theirs.txt --offset 400
done

# The video's sound is the WAV's, sample for sample, and as long as its 131 frames.
fw export run.fwr --from 400 --to 530 -o sound.wav
ff -i sound.wav -f s16le sound.pcm
ff -i video.mkv -f s16le - | cmp - sound.pcm
[ "$(probe sound.wav a sample_rate,channels,duration_ts)" = "48000,2,$((131 * 800))" ] ||
    fail "the sound is not as long as the picture"

fw export run.fwr --size 333x251 --from 400 --to 519 -o video.mp4
[ "$(probe video.mp4 v width,height,duration,nb_read_frames)" = 334,252,2.000000,120 ] || fail "mp4 picture"
[ "$(probe video.mp4 a duration)" = 2.000000 ] || fail "mp4 sound"
fw export run.fwr --from 400 --to 519 -o video.gif
[ "$(probe video.gif v width,height,nb_read_frames)" = 320,240,60 ] || fail "gif"

# One pixel, planted by another program in a PNG of its own.
fw shot run.fwr --tick 300 -o shot.png
ff -i shot.png -f lavfi -i color=0x123456:s=2x2,format=rgb24,crop=1:1 \
    -lavfi overlay=201:77:format=rgb -frames:v 1 -pix_fmt rgba planted.png
expect 1 '"differing": 1, "total": 76800, "x": 201, "y": 77' \
    compare --json run.fwr planted.png --tick 300 -o marked.png
[ "$(ff -i marked.png -vf crop=1:1:201:77 -f rawvideo -pix_fmt rgb24 - | od -An -tx1)" = ' ff 00 ff' ] ||
    fail "the planted pixel is not marked"
echo "ffmpeg agrees"
