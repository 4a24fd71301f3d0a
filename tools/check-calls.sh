#!/bin/sh
# check-calls.sh OBJECT...: fails if the object files use each other's symbols in a cycle. The
# includes do not show such a cycle when one module's functions are declared in another's header.
set -eu

# Each line is "FILE: SYMBOL TYPE ...", and the type U means that the file only uses the symbol.
symbols=$(nm -A -P -g "$@")

if ! echo "$symbols" | awk '
    $3 == "U" { user[NR] = $1; used[NR] = $2; next }
    { owner[$2] = $1 }
    END { for (i in user) if (used[i] in owner) print user[i], owner[used[i]] }
' | sort -u | tsort >/dev/null; then
    echo "$0: the files above call each other in a cycle" >&2
    exit 1
fi
