#!/bin/sh
# Writes a WAV file and a picture (spectrogram over waveform) of every effect and tune.
# Usage: sheets.sh AUDITION FOLDER
set -eu
audition=$1
folder=$2
mkdir -p "$folder"

# render SECONDS NAME FILE WIDTH
render() {
    "$audition" "$1" "$2" | sox -t s16 -r 48000 -c 2 - "$folder/$3.wav"
    ffmpeg -nostdin -v error -y -i "$folder/$3.wav" -filter_complex \
        "showspectrumpic=s=$4x200:legend=0:stop=6000:drange=80[a];
         [0]showwavespic=s=$4x60:filter=peak[b]; [a][b]vstack" "$folder/$3.png"
}

sed -n 's/^\[\(.*\)\]$/\1/p' data/sound/effects.ini | while read -r name; do
    render 3 "$name" "effect-$name" 230
done
for file in data/sound/*.tune; do
    render 150 "${file#data/}" "tune-$(basename "$file" .tune)" 1800
done
montage -label %t "$folder"/effect-*.png -tile 8x -geometry +3+3 "$folder/effects.png"
montage -label %t "$folder"/tune-*.png -tile 1x -geometry +3+3 "$folder/tunes.png"
