#!/bin/sh
# A replay that was zipped, fenced or mailed gets a message that names the cause.
old=$PWD/tests/frozen/replay-1.fwr
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

fence='```'
for replay in run.fwr "$old"; do
    gzip -c "$replay" >bad.fwr
    expect 2 'bad.fwr: this is compressed with gzip' verify bad.fwr
    { printf 'PK\003\004\012\000' && cat "$replay"; } >bad.fwr
    expect 2 'bad.fwr: this is a zip archive' verify bad.fwr
    expect 2 'bad.fwr: this is a zip archive' compare bad.fwr run.fwr
    { echo "${fence}text" && cat "$replay" && echo "$fence"; } >bad.fwr
    expect 2 'in a code fence' verify bad.fwr
    { cat "$replay" && printf %s "$fence"; } >bad.fwr
    expect 2 'in a code fence' verify bad.fwr
    sed 's/^/> /' "$replay" >bad.fwr
    expect 2 'quoted, as in an e-mail' verify bad.fwr
    { printf 'Subject: my run\n\nHello!\n\n' && cat "$replay"; } >bad.fwr
    expect 2 'comes before the replay' verify bad.fwr
    sed "s/^start/$(printf '\033')[31m&/" "$replay" >bad.fwr
    expect 2 'colour codes' verify bad.fwr
done

for width in 64 70 72 76 78; do
    for words in -s -b; do
        fold $words -w $width "$old" >bad.fwr
        expect 2 'a long line was wrapped, as e-mail does' verify bad.fwr
        grep -v '^#' "$old" | fold $words -w $width >bad.fwr
        expect 2 'a long line was wrapped, as e-mail does' verify bad.fwr
    done
done
fold -s -w 60 run.fwr >bad.fwr
expect 2 'a long line was wrapped' verify bad.fwr
fold -s -w 77 run.fwr | cmp - run.fwr

printf 'faultwarden replay 2\nrules built-in\n# %070d\n30 lefft\n' 0 >bad.fwr
expect 2 'bad.fwr:4: expected a direction' verify bad.fwr
