#!/bin/sh
# Takes each move, ability and kind of plate out of the game in turn, on the island that features it.
# Fails unless that moves careful's wins by 10 points or its score by 12%.
# Usage: handicaps.sh PROGRAM FIRST_SEED COUNT
set -eu
program=$1
seeds="$2..$(($2 + $3 - 1))"

# Prints the runs, the wins and the score on island $1 without $2.
play() {
    "$program" balance --seeds "$seeds" --skill careful --island "$1" --without "$2" |
        awk 'NR == 2 { print $3, $4, $8 }'
}

failed=0
for features in '2 dash lunge bedrock' '3 roots shrines' '4 raise leap brittle' '5 mend embers'; do
    island=${features%% *}
    whole=$(play "$island" nothing)
    for feature in ${features#* }; do
        echo "$feature $island $whole $(play "$island" "$feature")" | awk '{
            wins = 100 * ($7 - $4) / $3
            score = 100 * ($8 - $5) / $5
            printf "without %-8s on island %d: wins %+4d points, score %+5.1f%%\n", $1, $2, wins, score
            exit NF != 8 || (wins * wins < 10 * 10 && score * score < 12 * 12)
        }' || failed=1
    done
done
exit "$failed"
