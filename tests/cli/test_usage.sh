#!/bin/sh
# Help, exit statuses, and the cause of each refusal.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

expect 0 'picture revision' --version
commands=$(fw --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
[ "$(echo "$commands" | wc -l)" -ge 13 ] || fail "--help lists only: $commands"
for command in $commands; do
    expect 0 "Usage: faultwarden $command" "$command" --help
    ! grep '.\{101\}' "$out" || fail "$command --help is too wide"
    expect 2 'unknown option --nonsense' "$command" --nonsense
done

expect 2 'name a command'
expect 2 'unknown command "dance"' dance
expect 2 'play needs a window' play
expect 2 'watch needs a window' watch run.fwr
expect 2 'expected REPLAY' frames
expect 2 'unexpected "extra"' frames run.fwr extra
expect 2 '--size needs a value' frames run.fwr --size
expect 2 '--redraw takes no value' frames run.fwr --redraw=yes
expect 2 '--from is given twice' frames run.fwr --from 1 --from 2
for size in 239x160 240x2161 320 x240 320x240x2 -320x240; do
    expect 2 "from 240x160 to 3840x2160, not \"$size\"" frames run.fwr --size "$size"
done
expect 2 '--depth must be 16 or 32' frames run.fwr --depth 24
expect 2 '--to 4 comes before --from 5' frames run.fwr --from 5 --to 4
expect 2 '--from must be a whole number' frames run.fwr --from 1.5
expect 2 'has no tick 600: its last is 599' frames run.fwr --to 600
expect 2 'has no tick 600: its last is 599' shot run.fwr --tick 600 -o shot.png
expect 2 '--tick N is required' shot run.fwr -o shot.png
expect 2 '-o PNG is required' shot run.fwr --tick 1
expect 2 '--island must be a whole number from 1 to 5' bot --skill idle --island 6
expect 2 '--seed must be a whole number from 0 to 4294967295' bot --skill idle --seed -1
expect 2 'must end in .mkv' export run.fwr -o film.avi
expect 2 'needs an ordinary file' export run.fwr --format mp4 -o /dev/null
expect 2 'cannot read missing.fwr: No such file' verify missing.fwr
expect 2 'cannot read .: Is a directory' verify .
sed '3s/.*/island 9/' run.fwr >bad.fwr
expect 2 'bad.fwr:3: island must be' frames bad.fwr
printf 'faultwarden replay 1\nseed \033[2J\n' >bad.fwr
expect 2 'not "?[2J"' verify bad.fwr
dd if=/dev/null of=huge.fwr bs=1048576 seek=385 2>/dev/null
expect 2 'huge.fwr is over the limit of 384 MB' verify huge.fwr
only_files bad.fwr huge.fwr run.fwr

fw bot --skill idle -o idle.fwr >/dev/null
fw bot --skill idle -o - | cmp - idle.fwr
fw predict --open 3 -o map.png >/dev/null
fw predict --open 3 -o - | cmp - map.png
expect 2 'cannot share standard output' island --json -o -
