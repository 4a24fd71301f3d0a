#!/bin/sh
# compare, on each pair of kinds.
empty_idat=$PWD/tests/fuzz/checksums/empty-idat.png
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

fw frames run.fwr --from 100 --to 299 >a.txt
expect 0 'The same: 200 frames' compare a.txt a.txt
expect 0 'The same: 200 frames' compare run.fwr a.txt
{ printf '\357\273\277'; tr 'a-z,' 'A-Z\t' <a.txt | sed 's/$/ \r\n/'; } >saved.txt
expect 0 'The same: 200 frames' compare saved.txt a.txt

sed -e '/ 150,/s/.\{8\}$/00000000/' -e '/ 270,/s/.\{8\}$/00000000/' a.txt >b.txt
expect 1 '{"same": false, "unit": "frames", "differing": 2, "total": 200, "tick": 150,' \
    compare --json a.txt b.txt
expect 1 'first difference is at tick 150' compare b.txt run.fwr
expect 1 'first difference is at tick 270' compare a.txt b.txt --from 151
expect 0 'The same: 50 frames' compare a.txt b.txt --to 149
sed '$d' a.txt >short.txt
expect 1 'no frame in short.txt' compare a.txt short.txt
awk -F, -v OFS=, '!/^#/ { $2 -= 100; $3 -= 100 } 1' a.txt >from-zero.txt
expect 1 'they agree with --offset 100' compare a.txt from-zero.txt
expect 0 'The same' compare a.txt from-zero.txt --offset 100
fw frames run.fwr --size 240x160 --from 100 --to 299 >small.txt
expect 1 'The sizes differ' compare a.txt small.txt
expect 0 'The same' compare small.txt run.fwr

sed 's/CRC32/MD5/' a.txt >bad.txt
expect 2 'bad.txt:3: these are not CRC-32s' compare a.txt bad.txt
sed '12s/, \(.\{8\}\)$/, 0x\1/' a.txt >bad.txt
expect 2 'bad.txt:12: framecrc writes Adler-32' compare a.txt bad.txt
sed 's/230400/115200/' a.txt >bad.txt
expect 2 'bad.txt:10: these frames are not RGB24' compare a.txt bad.txt
sed '12s/^0//' a.txt >bad.txt
expect 2 'bad.txt:12: not a line of a checksum list' compare a.txt bad.txt
cat a.txt a.txt >bad.txt
expect 2 'their numbers must rise' compare a.txt bad.txt
fw state run.fwr >bad.txt
expect 2 'bad.txt:1: not a checksum list, a replay or a PNG; use diff' compare bad.txt bad.txt
: >bad.txt
expect 2 'holds no frame checksums' compare bad.txt bad.txt
expect 2 'no frame is listed' compare a.txt a.txt --from 300
expect 2 '-o needs pictures' compare a.txt b.txt -o marked.png

fw shot run.fwr --tick 200 -o a.png
fw shot run.fwr --tick 201 -o b.png
expect 0 'The same: 76800 pixels' compare a.png run.fwr --tick 200
expect 1 'of 76800 pixels differ' compare a.png b.png -o marked.png
[ -s marked.png ] || fail "no marked picture"
expect 2 'cannot go with --from or --to' compare run.fwr run.fwr --tick 5 --from 10
expect 2 'cannot go with --from or --to' compare a.txt a.txt --to 150 --tick 200
expect 2 'give --tick' compare a.png run.fwr
head -c 2000 a.png >bad.png
expect 2 'bad.png: not a whole PNG' compare a.png bad.png
expect 2 'not a whole PNG' compare a.png "$empty_idat"

sed '/^check 60 /,/^check 120 /s/^\([0-9][0-9]*\) .*/\1 dash/' run.fwr >changed.fwr
fw rewrite changed.fwr -o other.fwr
expect 0 'The same: 600 ticks' compare run.fwr run.fwr
expect 1 'first difference is at tick 120' compare run.fwr other.fwr -o marked.png
grep -q '^  player.*against' "$out" || fail "no field is named: $(cat "$out")"
expect 1 'changed.fwr was recorded otherwise than it plays here, from tick 120' \
    compare other.fwr changed.fwr
expect 1 'run.fwr has ended' compare run.fwr "$scratch/whole.fwr"

# A desync comes first, even if the compared frames are much later, or agree.
desync='{"same": false, "desync": {"file": "changed.fwr", "tick": 120, "part": "player"}'
expect 1 "$desync" compare --json changed.fwr a.txt --from 250
grep -qF '"tick": 120, "account": "changed.fwr was recorded otherwise' "$out" || fail "$(cat "$out")"
expect 1 "$desync" compare --json a.png changed.fwr --tick 200
expect 1 "$desync" compare --json other.fwr changed.fwr --tick 200
expect 1 "$desync" compare --json run.fwr changed.fwr --from 300
grep -qF '"tick": 120, "account"' "$out" || fail "$(cat "$out")"

# capture TICK...: prints those frames of a.txt, numbered from 0. Any other word is a wrong frame.
capture() {
    awk -F, -v OFS=, -v ticks="$*" '
        /^#/ { print; next }
        { sums[$3 + 0] = $6 }
        END {
            count = split(ticks, shown, " ")
            for (i = 1; i <= count; i++)
                print 0, i - 1, i - 1, 1, 230400, shown[i] in sums ? sums[shown[i]] : " 00000000"
        }' a.txt
}

capture 200 201 201 204 205 205 205 207 >capture.txt
expect 1 'give --capture' compare run.fwr capture.txt
expect 0 'capture.txt shows ticks 200 to 207: 3 skipped, 3 repeated' compare --capture run.fwr capture.txt
expect 0 'The same: 8 frames' compare --capture capture.txt run.fwr --from 200 --to 207
expect 0 '"capture": {"from": 200, "to": 207, "skipped": 3, "repeated": 3, "trimmed": 0}' \
    compare --capture --json a.txt capture.txt
expect 1 'The sizes differ' compare --capture small.txt capture.txt
capture 200 201 wrong 203 >capture.txt
expect 1 '"differing": 1, "total": 4, "tick": 202, "capture": {"from": 200, "to": 203, "skipped": 0' \
    compare --capture --trim --json a.txt capture.txt
capture 200 250 202 203 204 >capture.txt
expect 1 'it goes back to tick 202' compare --capture a.txt capture.txt
grep -q '^1 of 5 frames differ' "$out" || fail "one early frame spoiled the rest: $(cat "$out")"
capture desktop desktop 200 202 desktop >capture.txt
expect 1 'give --trim' compare --capture a.txt capture.txt
expect 0 'Frames left out at its ends: 3' compare --capture --trim a.txt capture.txt
capture desktop desktop >capture.txt
expect 1 '2 of 2 frames differ' compare --capture --trim a.txt capture.txt
expect 2 '--trim goes with --capture' compare --trim a.txt capture.txt
expect 2 'is a checksum list' compare --capture run.fwr run.fwr

# A short capture is found late in a long replay, and a frame from far away is still known.
fw frames "$scratch/whole.fwr" --from 1500 --to 1539 | sed '/ 1510,/d' >capture.txt
expect 0 'shows ticks 1500 to 1539: 1 skipped' compare --capture "$scratch/whole.fwr" capture.txt --to 2000
sed -i "/ 1520,/s/.\{8\}$/$(checksums a.txt | head -n 1)/" capture.txt
expect 1 'it goes back to tick 100' compare --capture "$scratch/whole.fwr" capture.txt --to 2000
expect 2 'run.fwr has no tick 600' compare --capture run.fwr capture.txt --from 600

# A frame log names its ticks, so it may go back, but each frame must be its own tick's.
{ echo '#presented: by hand'; sed -n '/^#/p; / 20[0-4],/p' a.txt; grep ' 150,\| 152,' a.txt; } >log.txt
expect 0 'The same: 7 frames' compare run.fwr log.txt
expect 0 'The same: 5 frames' compare log.txt a.txt --from 200
grep -v ' 201,' log.txt >other-log.txt
expect 0 'The same: 6 frames' compare other-log.txt log.txt
sed 's/ 203,/ 205,/g' log.txt >bad.txt
expect 1 'first difference is at tick 205' compare run.fwr bad.txt
