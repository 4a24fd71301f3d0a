#!/bin/sh
# The `island` and `predict` commands, as a user runs them.
. tests/cli/common.sh

same() {
    [ "$1" = "$2" ] || fail "expected $2, got $1"
}

fw island --island 5 --seed 7 >plates
count=$(grep -c '^plate ' plates)
beside() {
    sed -n "s/^plate $1 at .* beside //p" plates
}
predict() {
    fw predict --island 5 --seed 7 --json "$@"
}

same "$(fw island --island 5 --seed 7 --json | grep -o '"polygon"' | grep -c .)" "$count"
same "$(fw island --seed 6 --count 2 --json | tail -n 1)" "$(fw island --seed 7 --json)"

# A rim plate, ringed by open plates, is a light chunk unless it is an anchor.
rim=$(sed -n 's/^plate \([0-9]*\) at .*on the rim.*/\1/p' plates | head -n 1)
predict --open "$(beside "$rim")" | grep -qF "{\"plates\":[$rim],\"heavy\":false}" ||
    fail "plate $rim was not cut off"
if predict --open "$(beside "$rim")" --anchor "$rim" | grep -qF "[$rim]"; then
    fail "an anchor was cut off"
fi

# A ring round the heart cuts off all the rest, and the heart itself never opens.
ring=$(beside 0)
rest=$(seq 1 $((count - 1)) | grep -vxE "$(echo "$ring" | tr , '|')" | paste -sd , -)
same "$(predict --open "0,$ring")" "{\"chunks\":[{\"plates\":[$rest],\"heavy\":true}]}"
same "$(predict --open 0)" '{"chunks":[]}'

fw island -o map.png
fw predict --open 3,4,5 -o cut.png >out
same "$(head -c 4 map.png | tail -c 3)" PNG
if cmp -s map.png cut.png; then
    fail "the map does not show the cut"
fi

expect 2 "--open" predict
expect 2 "$count" predict --island 5 --seed 7 --open "$count"
expect 2 "--anchor" predict --open 1 --anchor x
expect 2 "--count" island --count 2 -o two.png
expect 2 none/map.png island -o none/map.png
