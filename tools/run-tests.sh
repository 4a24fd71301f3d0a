#!/bin/sh
# Runs each test program named, from the project's root and on every core, and counts those that
# fail. Each program's output is printed whole when it ends.
failures=$(mktemp)
trap 'rm -f "$failures"' EXIT
# shellcheck disable=SC2016 # The inner shell expands these.
printf '%s\n' "$@" | xargs -r -n 1 -P "$(nproc)" sh -c '
    output=$("$1" 2>&1) || { output="$output
FAILED: $1"; echo "$1" >>"$0"; }
    printf "== %s\n%s\n" "$1" "$output"' "$failures" || echo xargs >>"$failures"
failed=$(wc -l <"$failures")
sed 's/^/failed: /' "$failures"
echo "$(($# - failed)) passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$#" -gt 0 ]
