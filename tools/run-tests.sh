#!/bin/sh
# Runs each test program named, from the project's root, and counts those that fail.
failed=0
for program in "$@"; do
    echo "== $program"
    "$program" || { echo "FAILED: $program"; failed=$((failed + 1)); }
done
echo "$(($# - failed)) passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$#" -gt 0 ]
