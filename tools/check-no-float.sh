#!/bin/sh
# check-no-float.sh FILE...: fails if one of the C files computes with floating point.
# Compiled unoptimised for a CPU told that it has no FPU, each such operation becomes a call to a
# libgcc helper (__adddf3, __fixsfsi, ...), which nm then lists.
set -eu
target=s390x
. tools/cross/targets.sh
libraries=$(tools/cross/libraries.sh "$target")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

float_helpers() {
    # shellcheck disable=SC2086 # lists of words
    $cc ${CPPFLAGS:-} -isystem "$libraries/include" -w -O0 -msoft-float -c "$1" -o "$scratch/file.o"
    s390x-linux-gnu-nm -u "$scratch/file.o" | awk '$2 ~ /^__(float|fix|[a-z]+[sdt][fc][23]$)/ {
        printf " %s", $2 }'
}

for planted in 'x * 0.5' 'x / 3.0f' 'x - 0.25L'; do
    echo "int planted(int x) { return $planted; }" >"$scratch/planted.c"
    if [ -z "$(float_helpers "$scratch/planted.c")" ]; then
        echo "this check is blind: it missed $planted" >&2
        exit 1
    fi
done

status=0
for file in "$@"; do
    helpers=$(float_helpers "$file")
    if [ -n "$helpers" ]; then
        echo "$file uses floating point:$helpers" >&2
        status=1
    fi
done
[ "$status" -eq 0 ] && echo "no floating point in $# files; the planted cases were caught"
