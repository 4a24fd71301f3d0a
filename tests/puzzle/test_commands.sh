#!/bin/sh
# `puzzles`, `solve` and `island --puzzle`, as an author uses them.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

expect 0 'Crossings' puzzles
[ "$(fw puzzles --json | grep -c '"par": [123]')" = 66 ] || fail "--json does not list 66 puzzles"
expect 2 'from 1 to 66' puzzles 67
expect 2 'from 1 to 66' solve 0

fw puzzles 8 | sed '/^solution/d; s/^name.*/name = Mine, all mine!/' >own.ini
expect 0 '"strikes": 2, "solutions": 1' solve own.ini --json -o own.fwr
fw solve own.ini | grep '^solution =' >"$scratch/line"
cat own.ini "$scratch/line" | expect 0 'strikes    2' solve -
expect 0 '' island --puzzle own.ini -o map.png
expect 2 'leave out --seed' island --puzzle own.ini --seed 3
expect 2 '' island --puzzle own.ini -o own.ini
expect 2 '' solve own.ini -o own.ini

sed 's/^strikes.*/strikes = 1/' own.ini | expect 1 'has no solution' solve - -o none.fwr
printf 'island = 5\nseed = 5\nstrikes = 3\ncrawlers = 1 2 3 4 5 6 7 8 9\n' |
    expect 2 'too large to search further' solve -
printf 'seed = 5\nstrikes = 3\ncrawlers = 90\n' | expect 2 ':3: there is no plate 90' solve -

# The replay needs no file. Raise undoes a strike in it, and a bot can finish from there.
rm own.ini
expect 0 '"result": "won"' verify --json own.fwr
expect 2 'no splits' splits own.fwr -o own.lss
expect 2 'no splits' splits --mode puzzle -o own.lss
printf '1 strike\n90 wait\n1 raise\n1 wait\nbot careful 900\nwrite undone.fwr\n' |
    fw drive --from own.fwr --tick 89 >/dev/null
expect 0 '"result": "won"' verify --json undone.fwr
only_files map.png own.fwr run.fwr undone.fwr
