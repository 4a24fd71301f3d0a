#!/bin/sh
# verify, rewrite and state, on valid, cut, edited and hand-written replays.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

value() {
    sed "s/.*\"$1\": \([^,}]*\).*/\1/"
}

fw bot --skill novice --island 2 --json -o bot.fwr >bot.json
expect 0 '"status": "ok"' verify --json bot.fwr
for key in result ticks state; do
    [ "$(value $key <"$out")" = "$(value $key <bot.json)" ] || fail "bot and verify differ in $key"
done
expect 0 '"assisted": true, "tools": ["bot"]' verify --json bot.fwr
expect 0 "\"state\": $(value state <bot.json)" state --json bot.fwr
expect 0 'now = 101' state run.fwr --tick 100

sed '$d' run.fwr >cut.fwr
sed 's/time=[0-9]*/time=1/' run.fwr >boast.fwr
sed '/^check 60 /,/^check 120 /s/^\([0-9][0-9]*\) .*/\1 dash/' run.fwr >changed.fwr
expect 1 '"status": "incomplete"' verify --json cut.fwr
expect 1 '"status": "unchecked"' verify --json boast.fwr
! grep -q '"time": 1,' "$out" || fail "a claimed time was believed"
expect 1 '"status": "desync", "tick": 120, "part": "player"' verify --json changed.fwr

# One line a file, in order, whatever the number of threads; the worst decides the status.
expect 1 '' verify --json bot.fwr run.fwr cut.fwr changed.fwr run.fwr
[ "$(value status <"$out" | tr -d '"\n')" = okokincompletedesyncok ] || fail "$(cat "$out")"
FAULTWARDEN_THREADS=5 "$program" verify --json bot.fwr run.fwr cut.fwr changed.fwr run.fwr |
    cmp - "$out"
expect 2 'missing.fwr' verify cut.fwr missing.fwr run.fwr
grep -q '^run.fwr: ok' "$out" || fail "a missing file stopped the rest"

# The other commands play what is unchecked or incomplete, and own up to a desync.
expect 0 '' frames cut.fwr --from 599
expect 0 '' frames boast.fwr --from 599
expect 0 '' frames changed.fwr --from 119 --to 119
expect 1 'desync at tick 120' frames changed.fwr --from 120 --to 120
expect 1 'desync at tick 120' shot changed.fwr --tick 200 -o changed.png
expect 1 'desync at tick 120' state changed.fwr --tick 120
expect 1 'desync at tick 120' export changed.fwr -o changed.wav
expect 1 'desync' timedemo changed.fwr --from 120 --to 121

fw rewrite changed.fwr -o fresh.fwr
expect 0 '"assisted": true, "tools": ["bot", "editor"]' verify --json fresh.fwr

printf 'faultwarden replay 1\nrules built-in\n90 wait\n30 up-left\n1 strike\n999999 wait' >hand.fwr
expect 1 '"status": "unchecked", "result": "lost"' verify --json hand.fwr
ticks=$(value ticks <"$out")
expect 2 "its last is $((ticks - 1))" shot hand.fwr --tick "$ticks" -o hand.png
fw rewrite hand.fwr -o fresh.fwr
expect 0 "\"status\": \"ok\", \"result\": \"lost\", \"ticks\": $ticks," verify --json fresh.fwr
expect 0 'The same' compare hand.fwr fresh.fwr

# A typed last line counts without a line ending.
for ticks in 20 120; do
    { cat cut.fwr && printf '%s left' $ticks; } | fw rewrite - -o longer.fwr
    expect 0 "\"ticks\": $((600 + ticks))," verify --json longer.fwr
done

# An idle player loses, and the held strike button tries the island again.
printf '%s\n' 'faultwarden replay 2' 'rules built-in' 'rule player.retry_ms 5000' 'mode campaign' \
    'island 2' '30000 strike' | fw rewrite - -o retried.fwr
expect 0 '"retried": true' verify --json retried.fwr
expect 0 ', retried' verify retried.fwr
expect 0 '"retried": false, "retries": 0' verify --json run.fwr
