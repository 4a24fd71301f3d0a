#!/bin/sh
# Usage: tools/check-frozen-coverage.sh BUILD SOURCE...
# Plays the frozen replays with the headless program in BUILD, which gcc built with --coverage.
# Fails if a line of a SOURCE, or of a header in the same folder, did not run and is not listed in
# tests/frozen/unreachable.txt. Also fails if that list has an entry that is no longer needed.
set -eu
export LC_ALL=C
build=$1
shift
list=tests/frozen/unreachable.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

find "$build" -name '*.gcda' -exec rm {} +
tests/frozen/verify.sh "$build/faultwarden-headless"
for source in "$@"; do
    # Only with --branch-probabilities does gcov name the functions.
    gcov --stdout --branch-probabilities "$build/obj/${source%.c}.o"
done >"$scratch/report"

awk -v sources="$*" -v list="$list" '
function folder_of(path) {
    sub(/[^\/]*$/, "", path)
    return path
}

function fail(message) {
    print message
    failed = 1
}

BEGIN {
    for (i = split(sources, paths, " "); i > 0; i--) {
        folders[folder_of(paths[i])] = 1
    }
}

FILENAME == list {
    if (/^[^#]/) {
        listed[$0]++
    }
    next
}

/^ *-: *0:Source:/ {
    file = $0
    sub(/.*:Source:/, "", file)
}

$1 == "function" {
    function_name = $2
}

# An inline function has a report for each file that calls it. One run in any of them is enough.
/^ *([0-9]+\*?|#####):/ && (folder_of(file) in folders) {
    split($0, fields, ":")
    place = file ":" (fields[2] + 0)
    runs[place] += fields[1]
    text = $0
    sub(/^[^:]*:[^:]*: */, "", text)
    entries[place] = function_name ": " text
}

END {
    for (place in runs) {
        total++
        if (runs[place] > 0) {
            covered++
        } else if (listed[entries[place]]-- <= 0) {
            fail(place ": no frozen replay runs " entries[place])
        }
    }
    for (entry in listed) {
        if (listed[entry] > 0) {
            fail(list ": this line now runs, or no longer exists: " entry)
        }
    }
    printf "the frozen replays run %d of %d lines of the rules\n", covered, total
    exit failed || total == 0
}' "$list" "$scratch/report"
