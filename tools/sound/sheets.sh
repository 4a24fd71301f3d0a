#!/bin/sh
# Writes a WAV file and a spectrogram (0 to 6 kHz) of every effect and tune.
# Usage: sheets.sh AUDITION FOLDER
set -eu
audition=$1
folder=$2
mkdir -p "$folder"

# render SECONDS NAME FILE WIDTH
render() {
    "$audition" "$1" "$2" | sox -t s16 -r 48000 -c 2 - "$folder/$3.wav"
    sox "$folder/$3.wav" -n remix 1,2 rate -l 12000 spectrogram -r -x "$4" -y 129 -z 70 -Z -10 \
        -o "$folder/$3.png"
}

sed -n 's/^\[\(.*\)\]$/\1/p' data/sound/effects.ini | while read -r name; do
    render 3 "$name" "effect-$name" 230
done
for file in data/sound/*.tune; do
    render 120 "${file#data/}" "tune-$(basename "$file" .tune)" 1800
done
montage -font DejaVu-Sans -label %t "$folder"/effect-*.png -tile 8x -geometry +3+3 "$folder/effects.png"
montage -font DejaVu-Sans -label %t "$folder"/tune-*.png -tile 1x -geometry +3+3 "$folder/tunes.png"
