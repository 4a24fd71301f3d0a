#!/bin/sh
# The `bot` and `balance` commands, as a user runs them.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

expect 0 '"result": "won"' bot --skill careful --campaign -o campaign.fwr --json
state=$(sed 's/.*"state": "\([0-9a-f]*\)".*/\1/' "$out")
expect 0 "$state" verify campaign.fwr --json
grep -q '"official": *true' "$out" || fail "the campaign is not official"
expect 0 '"result": "lost"' bot --skill IDLE --json

# A player's own rules are not official, and the replay carries them.
printf '[island1]\nwave1 = 1 keeper\n' >mine.ini
expect 0 won bot --skill normal --rules mine.ini -o mine.fwr
rm mine.ini
expect 0 '' verify mine.fwr --json
grep -q '"official": *false' "$out" || fail "changed rules are official"
printf '[player]\nlives = 0\n' >bad.ini
expect 2 'bad.ini:2: ' bot --skill careful --rules bad.ini

for threads in 1 3; do
    FAULTWARDEN_THREADS=$threads "$program" balance --seeds 7..9 --island 2 --json >"table$threads"
done
cmp table1 table3 || fail "the table depends on the number of threads"
kills=$(fw bot --skill novice --island 2 --seed 7 --json | sed 's/.*\("kills": [0-9]*,\).*/\1/')
expect 0 "$kills" balance --seeds 7..7 --island 2 --skill novice --json

expect 2 '--skill must be careful, normal, ' bot --skill wizard
expect 2 'leave out --seed' bot --skill careful --campaign --seed 3
expect 2 'the last of --seeds' balance --seeds 9..3
expect 2 'at most 1000000' balance --seeds 0..4294967295
