#!/bin/sh
# drive's requests and refusals, and going on from a replay with drive and bot.
people=$PWD/tests/frozen/release-1/player/runs/best
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

# ask 'OPTION...' REQUEST...: leaves the answers in $out.
ask() {
    options=$1
    shift
    # shellcheck disable=SC2086 # The options are several words.
    printf '%s\n' "$@" | fw drive $options >"$out"
}

# answer LINE TEXT: that answer holds TEXT.
answer() {
    sed -n "$1p" "$out" | grep -qF -- "$2" || fail "answer $1 lacks $2: $(cut -c-300 "$out")"
}

# Prints the key and the value of the first state hash in a line of JSON.
hash_in() {
    grep -o '"state": "[0-9a-f]*"' | head -n 1
}

hash_at() {
    fw state --json "$@" | hash_in
}

island='--island 5 --seed 1'

# Steps give the states of a replay with the same lines, and a load drops the abandoned commands.
printf '%s\n' 'faultwarden replay 2' 'rules built-in' 'island 5' 'seed 1' '100 wait' \
    '30 up-left dash' '20 aim=40 strike' '50 wait' >hand.fwr
ask "$island" '100 wait' 'save Here' '25 down' 'save lost' '9 wait' 'load here' '30 up-left dash' \
    '20 aim=40 strike' '50 wait' 'write driven.fwr' 'shot a;b #1.png' 'load lost' 'write lost.fwr'
answer 1 "{\"tick\": 99, $(hash_at hand.fwr --tick 99), \"result\": \"unfinished\""
answer 6 "$(hash_at hand.fwr --tick 99)"
answer 7 '{"tick": 100, "kind": "dash"'
answer 9 "{\"tick\": 199, $(hash_at hand.fwr)"
answer 11 "\"checksum\": \"$(fw frames hand.fwr --from 199 | checksums -)\""
answer 13 "{\"tick\": 124, $(hash_at lost.fwr)"
expect 0 'The same: 200 ticks' compare hand.fwr driven.fwr
expect 0 'The same' compare 'a;b #1.png' hand.fwr --tick 199
expect 0 '"assisted": true, "tools": ["editor"]' verify --json driven.fwr

# A bot keeps its plan across requests and snapshots, and so plays as the command `bot` does.
ask "$island" 'bot careful 250' 'save a' 'bot hasty 99' 'load a' 'bot careful 350' 'write bot.fwr' \
    'bot careful' '5 wait'
answer 5 "$(hash_at run.fwr)"
answer 7 "$(hash_at "$scratch/whole.fwr")"
answer 8 "$(hash_at "$scratch/whole.fwr")"
answer 8 '"over": true'
expect 0 '"tools": ["bot", "editor"]' verify --json bot.fwr

# `state` has the zeros too, and its aimed cut is what `predict` gives for the player's place.
ask '--from run.fwr --tick 90' state 'state Player.f' '3 aim=7 strike' 'state player.plate'
answer 1 '"enemies[47].state": "absent"'
answer 1 '"tally.kills": 0'
answer 2 '"fields": {"player.facing": '
plate=$(sed -n '4s/.*"player.plate": \([0-9]*\)}.*/\1/p' "$out")
aim=$(sed -n '4s/.*"aim": \(.*\)}$/\1/p' "$out")
ask '--from run.fwr --tick 90' '3 aim=7 strike' "predict $plate 7" 'predict 3 up' 'predict 3 48'
answer 2 "$aim"
answer 3 "$(sed -n 4p "$out")"
! grep -F '"opens": []' "$out" || fail "a strike opens nothing"

# refused REQUEST TEXT: the request gets one error, and changes nothing.
refused() {
    ask '--from run.fwr' 'save a' "$1" 'save a'
    answer 2 '{"error": "'
    answer 2 "$2"
    answer 3 "$(sed -n 1p "$out")"
}

refused 'dance' 'expected a number of ticks, state, predict'
refused '30 up sideways' 'not \"sideways\"'
refused '0 wait' 'the number of ticks must be'
refused '6480000 wait' 'limited to 30 hours, which leaves 6479400 ticks'
refused 'bot clever 5' 'the skill must be careful'
refused 'bot careful 5 6' 'expected the end of the line'
refused 'predict 96 0' 'the plate must be a whole number from 0 to'
refused 'predict 1 64' 'a direction from 0 to 63'
refused 'load b' 'no snapshot is called \"b\"'
refused 'save' "a snapshot's name"
refused "save $(printf '%065d' 0)" '64 bytes at most'
refused "state $(printf '%05000d' 0)" '4096 bytes at most'
refused 'write -' 'carries the requests or the answers'
refused 'write ./run.fwr' 'would overwrite the input run.fwr'
refused 'shot no/such.png' 'cannot write no/such.png'
ask '' 'save a' 'forget A' 'load a'
answer 3 'no snapshot'

# A file of requests reads the same as people save it. Blank lines and comments get no answer.
ask '' '95 wait' '5 up dash' 'state tally'
printf '\357\273\277 95 WAIT\r\n\r\n# a comment\r\n5, Up, dash ; why\r\nSTATE tally' | fw drive | cmp - "$out"

# bot --from keeps the ticks up to --tick, and finishes a run whose commands were edited.
expect 0 '' bot --skill hasty --from run.fwr --tick 299 -o finished.fwr
expect 0 'The same: 300 ticks' compare run.fwr finished.fwr --to 299
expect 0 '"assisted": true' verify --json finished.fwr
! grep -qF '"result": "unfinished"' "$out" || fail "the bot did not finish"
sed '/^check 60 /,/^check 120 /s/^\([0-9][0-9]*\) .*/\1 dash/' run.fwr >edited.fwr
expect 0 '' bot --skill careful --from edited.fwr --json -o finished.fwr
expect 0 "$(hash_in <"$out")" verify --json finished.fwr
expect 0 '' bot --skill idle --from hand.fwr -o finished.fwr
expect 0 'The same: 200 ticks' compare driven.fwr finished.fwr --to 199

# A person's run becomes assisted, and stays so if it is cut after the tool's first check.
set -- "$people"/*.fwr
expect 0 '"assisted": false' verify --json "$1"
expect 0 '' bot --skill idle --from "$1" --tick 100 -o by-bot.fwr
printf '99 up\nwrite by-script.fwr\n' | fw drive --from "$1" --tick 100 >/dev/null
for replay in by-bot.fwr by-script.fwr; do
    awk '{ print } /^check [0-9]/ && $2 >= 60 { exit }' $replay >cut.fwr
    expect 1 '"status": "incomplete"' verify --json cut.fwr
    expect 1 '"assisted": true' verify --json cut.fwr
done

for command in drive 'bot --skill idle'; do
    # shellcheck disable=SC2086 # The command may be several words.
    {
        expect 2 'run.fwr has no tick 600: its last is 599' $command --from run.fwr --tick 600
        expect 2 'leave out --seed' $command --from run.fwr --seed 3
        expect 2 'leave out --endless' $command --campaign --endless
        expect 2 'name the replay with --from' $command --tick 3
    } </dev/null
done
expect 2 'would overwrite the input run.fwr' bot --skill idle --from run.fwr -o run.fwr
expect 2 '--from cannot be standard input' drive --from - <run.fwr
