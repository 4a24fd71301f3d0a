#!/bin/sh
# Plays every bot on every island, prints the tables, and fails if the game is not fair or not
# alive. docs/balance.md explains each measure.
# Usage: measures.sh PROGRAM FIRST_SEED COUNT
set -eu
seeds="$2..$(($2 + $3 - 1))"
islands=$("$1" balance --seeds "$seeds")
endless=$("$1" balance --seeds "$seeds" --skill careful --endless)
printf '%s\n\nEndless:\n%s\n' "$islands" "$endless"

# The endless rows get the skill "endless".
printf '%s\n%s\n' "$islands" "$endless" | awk '
function need(holds, what) {
    if (!holds) {
        print "island " island ": " what >"/dev/stderr"
        failed = 1
    }
}
function of(skill, heading) {
    if (!((skill, island, heading) in figures)) {
        need(0, "no " heading " for " skill)
    }
    return figures[skill, island, heading] + 0
}
function won(skill) {
    return 100 * of(skill, "wins") / of(skill, "runs")
}
$1 == "skill" {
    tables++
    split($0, headings)
    next
}
{
    for (i = 3; i <= NF; i++) {
        figures[tables == 1 ? $1 : "endless", $2, headings[i]] = $i
    }
}
END {
    for (island = 1; island <= 5; island++) {
        # The losses allowed are rounded up, because a small sample has no 3% of its matches.
        runs = of("careful", "runs")
        need(runs - of("careful", "wins") <= int((3 * runs + 99) / 100), "careful must win 97%")
        need(won("normal") >= 90, "normal must win 90%")
        need(won("novice") >= (island == 1 ? 80 : 10), "novice wins too little")
        need(island < 5 || won("novice") <= 50, "novice must win at most half")
        need(won("idle") == 0, "idle must never win")
        need(of("normal", "heavy%") >= 10, "a tenth of the catches must be heavy")
        need(of("endless", "safe") <= 180, "endless must be dangerous within 3 minutes")
        need(of("endless", "quiet%") < 5, "endless must not end with a few stragglers")
        if (island >= 2) {
            need(of("normal", "crowd") >= 6, "6 enemies must be on the land")
            need(of("normal", "empty%") <= 15, "the land must seldom be empty")
            need(of("normal", "life") >= 8, "an enemy must live 8 s")
            need(of("normal", "enemies") >= 5, "a catch must hold 5 enemies")
        }
        if (island >= 3) {
            need(won("hasty") <= 25, "cutting at once must lose")
            need(won("blind") <= 10, "striking blindly must lose")
            need(won("camper") <= 10, "camping must lose")
            need(won("splitter") <= 10, "cutting from the heart must lose")
        }
    }
    exit failed
}'
