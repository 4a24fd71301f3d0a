#!/bin/sh
# Plays every bot on every island, prints the table, and fails if the game is not fair.
# Usage: measures.sh PROGRAM FIRST_SEED COUNT
set -eu
table=$("$1" balance --seeds "$2..$(($2 + $3 - 1))")
echo "$table"
echo "$table" | awk '
function need(holds, what) {
    if (!holds) {
        print "island " island ": " what >"/dev/stderr"
        failed = 1
    }
}
NR > 1 {
    row = $1 $2
    won[row] = 100 * $4 / $3
    enemies[row] = $5; plates[row] = $6; seconds[row] = $7; score[row] = $8
}
END {
    for (island = 1; island <= 5; island++) {
        careful = "careful" island
        need(won[careful] >= 99, "careful must win 99%")
        need(won["normal" island] >= 95, "normal must win 95%")
        need(won["novice" island] >= (island == 1 ? 80 : 15), "novice wins too little")
        need(island < 5 || won["novice" island] <= 50, "novice must win at most half")
        need(won["idle" island] == 0, "idle must never win")
        need(enemies[careful] >= 2.5 && plates[careful] >= 3, "careful must make big cuts")
        need(won["nibbler" island] == 0 || seconds["nibbler" island] > seconds[careful],
             "nibbling must be slower")
        need(won["nibbler" island] == 0 || score["nibbler" island] < score[careful],
             "nibbling must score less")
        need(island < 4 || won["spendthrift" island] < 50, "ignoring the cost of land must lose")
        need(island < 3 || won["blind" island] <= 10, "blind must win at most 10%")
        need(island < 3 || won["camper" island] <= 10, "camping must lose")
        need(island < 3 || won["splitter" island] <= 10, "cutting from the heart must lose")
    }
    exit failed
}'
