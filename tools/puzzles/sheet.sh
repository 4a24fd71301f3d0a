#!/bin/sh
# sheet.sh PROGRAM PNG PUZZLE...: draws a contact sheet of puzzles, each as it starts. PROGRAM is the
# headless game, and a PUZZLE is a number or a file. It needs ImageMagick.
set -eu
program=$1
sheet=$2
shift 2
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

for puzzle in "$@"; do
    name=$(basename "$puzzle" .ini)
    "$program" solve "$puzzle" -o "$folder/run.fwr" >/dev/null
    "$program" shot "$folder/run.fwr" --tick 89 -o "$folder/$name.png"
done
montage -label %t "$folder"/*.png -tile 6x -geometry +2+2 "$sheet"
