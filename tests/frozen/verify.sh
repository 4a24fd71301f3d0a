#!/bin/sh
# Usage: tests/frozen/verify.sh COMMAND...
# Checks that COMMAND still reports each released fact of each frozen replay. It may report more.
# COMMAND is the headless program, with any emulator's words before it.
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Status 1 is expected, because a saved match is incomplete. Each replay's status is compared below.
find tests/frozen -name '*.fwr' | sort >"$scratch/replays"
# shellcheck disable=SC2046 # No frozen file has a space in its name.
"$@" verify --json $(cat "$scratch/replays") >"$scratch/json" || [ $? -eq 1 ]

awk -f tests/frozen/flatten.awk "$scratch/json" | sort >"$scratch/found"
awk -f tests/frozen/flatten.awk tests/frozen/*.json tests/frozen/release-*/*.jsonl |
    sort >"$scratch/released"
comm -23 "$scratch/released" "$scratch/found" >"$scratch/lost"
if [ -s "$scratch/lost" ]; then
    echo "$*: $(cut -d ' ' -f 1 "$scratch/lost" | uniq | wc -l) released replays have changed." >&2
    echo "These facts no longer hold:" >&2
    head -n 10 "$scratch/lost" >&2
    echo "Any desyncs begin here:" >&2
    grep -E ' \.(tick|part) ' "$scratch/found" | head -n 10 >&2
    exit 1
fi
if cut -d '"' -f 2 "$scratch/released" | sort -u | comm -13 - "$scratch/replays" | grep . >&2; then
    echo "No .jsonl file has a report for the replays above." >&2
    exit 1
fi
echo "$*: all $(wc -l <"$scratch/replays") frozen replays play as released"
