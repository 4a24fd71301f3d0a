#!/bin/sh
# regress tells its findings apart. An edit to a baseline stands for a build that differs.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks $2: $(cat "$1")"
}

# spoil NAME TICK...: gives those frames another checksum in the baseline of NAME.fwr.
spoil() {
    baseline=lab/baselines/$1.fwr.txt
    shift
    awk -v ticks=" $* " '/^[0-9]/ { for (i = 3; i <= NF; i++) if (index(ticks, " " $1 + i - 3 " "))
        $i = "00000000" } 1' "$baseline" >spoiled && mv spoiled "$baseline"
}

expect 2 'there is no folder lab' regress lab
expect 2 'run.fwr is a file' regress run.fwr
mkdir lab
expect 2 'lab has no .fwr files' regress lab

sed '/^check 120 /q' run.fwr | fw rewrite - -o lab/a.fwr
printf 'faultwarden replay 2\nrules built-in\n100 wait\n30 up\n' >lab/hand.fwr
: >lab/._a.fwr
expect 1 'a.fwr: new' regress lab
[ ! -e lab/baselines ] || fail "a check wrote baselines"
expect 0 '2 replays: 2 new' regress lab --update --size 240x160
expect 0 '2 replays: 2 same' regress lab --depth 32 --junit all.xml
holds all.xml 'tests="2" failures="0" errors="0"'
holds all.xml '<testcase classname="regress" name="a.fwr"/>'
[ "$(cat lab/baselines/a.* | wc -c)" -lt 20000 ] || fail "three seconds take too much room"
fw frames lab/a.fwr --size 240x160 | checksums - >frames.txt
grep '^[0-9]' lab/baselines/a.fwr.txt | cut -d ' ' -f 3- | tr ' ' '\n' | cmp - frames.txt
cp -R lab/baselines good

# A baseline reads the same as people save it.
{ printf '\357\273\277'; tr '[:lower:]' '[:upper:]' <good/a.fwr.txt | sed 's/$/ \r\n/'; } >lab/baselines/a.fwr.txt
expect 0 'a.fwr: same' regress lab
cp good/* lab/baselines

spoil a 7 58 59 60 61 179
expect 1 '6 of 180 frames differ: ticks 7, 58-61, 179' regress lab --report out/report --junit out/a.xml
holds "$out" 'a.fwr: pixels: pixels changed with no new picture revision'
holds out/a.xml '<failure type="pixels"'
holds out/report/index.html 'This is tick 7. The baseline has no picture'
expect 0 'The same' compare out/report/1-after.png lab/a.fwr --tick 7

sed -i 's/^revision .*/revision 999/' lab/baselines/*.txt
expect 1 '{"file": "a.fwr", "status": "revision", "differing": 6, "total": 180, "ranges": [[7, 7], [58, 61], [179, 179]]' \
    regress lab --json
holds "$out" '{"file": "hand.fwr", "status": "revision", "differing": 0'
expect 0 'the picture revision went from 999 to' regress lab --update
diff -r good lab/baselines

# The keyframe of another run stands for old art. It is the frame of the middle tick.
mkdir old
printf 'faultwarden replay 2\nrules built-in\nisland 2\n130 wait\n' >old/hand.fwr
expect 0 '' regress old --update --size 240x160
cp old/baselines/hand.fwr.png lab/baselines
sum=$(awk '$1 == 60 { print $8 }' old/baselines/hand.fwr.txt)
awk -v sum="$sum" '$1 == 60 { $8 = sum } 1' good/hand.fwr.txt >lab/baselines/hand.fwr.txt
expect 1 'frames differ: tick 65' regress lab --report out
expect 0 'The same' compare out/2-before.png old/hand.fwr --tick 65
expect 1 'pixels differ' compare out/2-before.png out/2-after.png -o marked.png
cmp marked.png out/2-difference.png
holds out/index.html '<img src="2-difference.png"'

# A desync comes before all else. Only the baseline can show it for a replay with no checks.
sed -i 's/^revision .*/revision 999/; s/^60 [0-9a-f]*/60 00000000/' lab/baselines/hand.fwr.txt
cp lab/a.fwr a.fwr
sed '/^check 60 /,/^check 120 /s/^\([0-9][0-9]*\) .*/\1 dash/' a.fwr >lab/a.fwr
expect 1 'hand.fwr: desync: the rules went out of sync within ticks 60 to 119' regress lab
holds "$out" 'a.fwr: desync: the rules went out of sync at tick 120, in player'
expect 1 '"status": "desync", "tick": 120, "part": "player"' regress lab --update --json
diff -r good lab/baselines

fw rewrite lab/a.fwr -o a.fwr
cp a.fwr lab/a.fwr
expect 1 'a.fwr: stale: the replay has changed' regress lab
expect 1 'hand.fwr: stale: the baseline was drawn at 240x160, not 241x160' regress lab --size 241x160

# A file that cannot be read does not stop the rest, and a name stays text.
name='<b onclick="x">&'\''.FWR'
echo 'not a replay' >"lab/$name"
sed -i '$d' lab/baselines/a.fwr.txt
expect 2 '2 of 3 replays could not be checked' regress lab --report out --junit out/b.xml
holds "$out" 'a.fwr.txt:8: the file ends before the line "120"'
holds "$out" 'hand.fwr: same'
holds out/b.xml 'tests="3" failures="0" errors="2"'
holds out/b.xml 'name="&#60;b onclick=&#34;x&#34;&#62;&#38;&#39;.FWR"'
! grep -F '<b on' out/b.xml out/index.html || fail "a name became markup"
FAULTWARDEN_THREADS=5 "$program" regress lab --junit - 2>/dev/null | cmp - out/b.xml
expect 2 'would overwrite a replay' regress lab --junit lab/a.fwr
expect 2 'cannot share standard output' regress lab --junit - --json
