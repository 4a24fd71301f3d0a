#!/bin/sh
# What splits, and the runners' options of play and watch, refuse.
frozen=$PWD/tests/frozen/release-1/player
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

fw bot --skill idle -o other.fwr >/dev/null
expect 2 "other.fwr: its mode, island, seed or rules are not" splits run.fwr other.fwr -o out.lss
expect 2 "--island is for your own bests" splits run.fwr --island 2 -o out.lss
expect 2 'not "sprint"' splits --mode sprint --home nobody -o out.lss
expect 2 'no such folder' splits --home nobody -o out.lss
expect 0 ', seed ' splits --mode daily --home . -o - # not island 1's own
expect 2 run.fwr splits run.fwr -o run.fwr
sed 's/^seed 1$/seed 2/' run.fwr >edited.fwr
expect 2 "edited.fwr: desync at tick 0" splits edited.fwr -o out.lss
only_files edited.fwr other.fwr run.fwr

# Release 1's bests are classic, and its runs bring them back after damage.
cp -R "$frozen" old
fw splits --home old --ruleset classic -o whole.lss
expect 0 '<GameTime>00:01:46.68' splits --home old --ruleset Classic -o -
# The best run was paused in its second wave, which only its real time shows.
grep -qF '"Personal Best"><RealTime>00:00:28.8310000</RealTime><GameTime>00:00:27.0666666' whole.lss
grep -qF '<Time id="2"><RealTime>00:00:17.6440000</RealTime><GameTime>00:00:16.0833333' whole.lss
grep -q '<Attempt id="1" started="01/15/2027 08:00:01" [^>]*></Attempt>' whole.lss
grep -q '<Attempt id="2" .* ended="01/15/2027 08:01:57" [^>]*><RealTime>00:01:50.048' whole.lss
fw splits --home old --ruleset classic --history 0 -o short.lss
[ "$(grep -c '<Attempt ' short.lss)" = 1 ] || fail "--history 0 should list only the best run"
expect 0 '{"title": "Wave 2", "time": "00:00:28.831000", "best_time": "00:00:28.831000", "best_segment": "00:00:17.644000"}' \
    splits --home old --ruleset classic --format libresplit -o -
expect 2 'must be lss or libresplit' splits --home old --format xml -o -
expect 0 '<AttemptCount>0<' splits --home old -o -
expect 2 'not "modern"' splits --home old --ruleset modern -o -
for own in progress.ini settings.bak runs/best/000002-20270115-080007-island-1-1-won-6401.fwr; do
    expect 2 "the game's own files" splits --home old -o "old/$own"
done
diff -r "$frozen" old
rm old/progress.bak
echo damage >>old/progress.ini
expect 0 '<GameTime>00:01:46.68' splits --home old --ruleset classic -o -
fw splits --home old --ruleset classic -o - 2>/dev/null | cmp - whole.lss
rm -r old/runs
expect 2 "your progress cannot be read" splits --home old --ruleset classic -o -

# --rules is read over --ruleset.
printf '[player]\nlives = 9\n' >nine.ini
fw bot --skill idle --ruleset classic -o classic.fwr >/dev/null
fw bot --skill idle --ruleset classic --rules nine.ini -o nine.fwr >/dev/null
expect 0 official verify classic.fwr
[ "$(diff classic.fwr nine.fwr | grep '^> rule')" = '> rule player.lives 9' ]

# Neither a control character nor a byte that is no UTF-8 may stand in XML.
expect 0 "$(printf '<CategoryName>&#60;\357\277\275\357\277\275</CategoryName>')" \
    splits run.fwr --category "$(printf '<\001\377')" -o -

program=${program%-headless}
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy FAULTWARDEN_HOME="$scratch/home"
expect 2 "run.fwr ran island 5, seed 1" play --ghost run.fwr --island 2
expect 2 "would overwrite the input run.fwr" play --ghost run.fwr -o ./run.fwr
expect 2 missing.fwr play --ghost missing.fwr
expect 2 --wave play --wave 99
expect 2 "a ghost must have the replay's mode" watch run.fwr --ghost other.fwr
expect 2 "past the end; the last is 599" watch run.fwr --tick 600
