#!/bin/sh
# Odd paths work; no command destroys its input or leaves half an output; a failed write is an error.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

fw shot run.fwr --tick 5 -o "$scratch/good.png"
# shellcheck disable=SC2016 # the dollar sign is part of the name
for name in 'two words' "it's" '"quoted"' '-dash' 'Разлом 断层' 'a\b' '$(x);%s' \
    "$(printf '%0250d' 0)"; do
    cp run.fwr "./$name.fwr"
    fw shot --tick 5 -o "$name.png" -- "$name.fwr"
    cmp -- "$name.png" "$scratch/good.png"
    expect 0 "\"file\": \"$(printf '%s' "$name" | sed 's/["\\]/\\&/g').fwr\"" verify --json -- "$name.fwr"
    rm -- "$name.fwr" "$name.png"
done
name=$(printf 'line\nbreak\377\355\240\200')
cp run.fwr "$name"
expect 0 '"file": "line\u000abreak\ufffd\ufffd\ufffd\ufffd"' verify --json "$name"
rm "$name"

cp run.fwr "$scratch/original.fwr"
ln -s run.fwr soft.wav
ln run.fwr hard.wav
for output in run.fwr ./run.fwr soft.wav hard.wav; do
    expect 2 'would overwrite the input' shot run.fwr --tick 0 -o $output
    expect 2 'would overwrite the input' export run.fwr -o $output
    expect 2 'would overwrite the input' rewrite run.fwr -o $output
    expect 2 'would overwrite the input' rewrite - -o $output <run.fwr
    expect 2 'would overwrite the input' bot --skill idle --rules run.fwr -o $output
done
cmp run.fwr "$scratch/original.fwr"
rm soft.wav hard.wav

# Links, pipes and standard output are written through, not replaced.
ln -s target.png link.png
fw shot run.fwr --tick 5 -o link.png
[ -L link.png ] || fail "the link was replaced"
cmp target.png "$scratch/good.png"
chmod 600 target.png
fw shot run.fwr --tick 6 -o link.png
[ -n "$(find target.png -perm 600)" ] || fail "the file's permissions were lost"
mkfifo pipe
fw shot run.fwr --tick 5 -o pipe &
cmp pipe "$scratch/good.png"
wait $!
fw shot run.fwr --tick 5 -o /dev/stdout | cmp - "$scratch/good.png"
{ printf x; fw shot run.fwr --tick 5 -o /dev/stdout; } >target.png
tail -c +2 target.png | cmp - "$scratch/good.png"
rm link.png target.png pipe

expect 2 'cannot write nowhere/a.png: No such file' shot run.fwr --tick 0 -o nowhere/a.png
if [ -w /dev/full ]; then
    expect 2 'No space left' shot run.fwr --tick 0 -o /dev/full
    for command in verify frames state 'export -o -'; do
        status=0
        # shellcheck disable=SC2086 # its words are to be split
        fw $command run.fwr >/dev/full 2>"$err" || status=$?
        [ $status = 2 ] || fail "$command to a full disk: status $status"
        grep -q 'standard output: No space left' "$err" || fail "$command: $(cat "$err")"
    done
fi

# A write that fails halfway, an ffmpeg that does, and a kill: the old file stays, and nothing else.
echo old >kept
for command in 'shot --tick 0' rewrite 'export --format wav' 'export --format mkv'; do
    # shellcheck disable=SC2086 # its words are to be split
    (ulimit -f 4 && expect 2 'cannot write kept: File too large' $command run.fwr -o kept)
done
mkdir "$scratch/bin"
env PATH="$scratch/bin" "$program" export run.fwr --format gif -o kept 2>"$err" || true
grep -q 'needs ffmpeg' "$err" || fail "$(cat "$err")"
PATH=$scratch/bin:$PATH
printf '#!/bin/sh\nexit 1\n' >"$scratch/bin/ffmpeg"
chmod +x "$scratch/bin/ffmpeg"
expect 2 'ffmpeg failed' export run.fwr --format mp4 -o kept
# shellcheck disable=SC2016 # for the stand-in to expand
printf '#!/bin/sh\nkill $PPID\ncat >/dev/null\n' >"$scratch/bin/ffmpeg"
expect 143 '' export run.fwr --format mp4 -o kept
[ "$(cat kept)" = old ] || fail "the old file was damaged"
only_files kept run.fwr
