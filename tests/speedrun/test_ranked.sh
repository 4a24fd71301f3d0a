#!/bin/sh
# verify --ranked and --csv, on release 1's runs and on runs written by hand.
runs=$PWD/tests/frozen/release-1/player/runs
replays=$PWD/tests/frozen/release-1/replays
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

cp "$runs"/best/000002-*.fwr won.fwr
cp "$runs"/best/000006-*.fwr daily.fwr
expect 0 '2 of 2 are ranked' verify --ranked won.fwr daily.fwr
expect 0 '"category": "classic island 1", "ranked": true, "unranked": []' verify --json won.fwr

# unranked FILE CATEGORY REASONS
unranked() {
    expect 1 "$2,no,$3," verify --ranked --csv "$1"
}

expect 0 ': ok' verify "$replays"/08-odd-daily-won.fwr
unranked "$replays"/08-odd-daily-won.fwr 'daily 1 seed 621566934' 'unofficial-rules wrong-day'
unranked "$replays"/06-standard-campaign-lost.fwr 'classic campaign' 'resumed lost'
unranked "$replays"/04-standard-endless-lost.fwr 'seed 4294967295 auto-aim' 'assisted custom-seed'
unranked "$runs"/best/000003-*.fwr 'classic endless 2 seed 42' custom-seed
unranked "$runs"/recent/000001-*.fwr 'classic island 1' unfinished
unranked "$runs"/recent/000008-*.fwr 'campaign from 2' 'incomplete unfinished partial-campaign'
sed '$d' won.fwr >cut.fwr
unranked cut.fwr 'classic island 1' incomplete
sed 's/score=[0-9]*/score=99999/' won.fwr >boast.fwr
unranked boast.fwr 'classic island 1' 'unchecked assisted'
expect 1 'ranked    no: unchecked, assisted' verify --ranked boast.fwr

# by_hand LINE...
by_hand() {
    printf '%s\n' 'faultwarden replay 2' 'rules built-in' "$@" >hand.fwr
}

# The ninth quick pause is one too many.
by_hand
for pause in 1 2 3 4 5 6 7 8 9; do
    printf '1 wait\nnote pause %d\nnote unpause %d\n' $pause $pause >>hand.fwr
    [ $pause != 8 ] || expect 1 'assisted unfinished,' verify --csv hand.fwr
done
expect 1 'assisted pause-buffered unfinished,' verify --csv hand.fwr

# A copy is the same run, however it was saved. That is a warning, and no failure.
{ echo '# mine' && cat won.fwr; } >copy.fwr
expect 0 'copy.fwr is the same run as won.fwr' verify --ranked --csv won.fwr daily.fwr copy.fwr
cat >"$scratch/table" <<'TABLE'
file,runner,category,ranked,unranked,status,result,seconds,time,score,pauses,retries,date,duplicate_of
won.fwr,,classic island 1,yes,,ok,won,106.683,6401,8690,1,0,2027-01-15 08:00:07,
daily.fwr,,classic daily 2 seed 20836,yes,,ok,won,113.333,6800,11320,0,0,2027-01-18 11:05:00,
copy.fwr,,classic island 1,yes,,ok,won,106.683,6401,8690,1,0,2027-01-15 08:00:07,won.fwr
TABLE
diff "$scratch/table" "$out"
fw rewrite won.fwr -o again.fwr
expect 0 '"duplicate_of": "won.fwr"' verify --json won.fwr again.fwr

expect 2 missing.fwr verify --csv missing.fwr won.fwr
grep -q '^missing.fwr,,,no,cannot read .*,unreadable,,,,,,,,$' "$out" || fail "$(cat "$out")"
expect 2 'not both' verify --csv --json won.fwr

# cell NAME CELL: the name outlasts a rewrite, and gives this cell.
cell() {
    by_hand "runner \"$1\"" '1 wait'
    fw rewrite hand.fwr -o named.fwr
    expect 0 "named.fwr,$2," verify --csv named.fwr
}

cell 'Läufer 断层' 'Läufer 断层'
cell Marble Marble
cell 'One, two' '"One, two"'
cell '=SUM(1,2)' "\"'=SUM(1,2)\""
for name in +1 -x @you 007 1e5 1/2 .5 TRUE March1 '＝1'; do
    cell "$name" "'$name"
done
cp won.fwr '=a";=b.fwr'
expect 0 "\"'=a\"\";'=b.fwr\",," verify --csv '=a";=b.fwr'

by_hand "runner $(printf '%064d' 0)" '1 wait'
expect 2 "hand.fwr:3: a runner's name may have 63 bytes at most" verify hand.fwr
by_hand "runner $(printf 'a\377')" '1 wait'
expect 2 "a runner's name must be UTF-8" verify hand.fwr
