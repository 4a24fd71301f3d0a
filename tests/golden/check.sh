#!/bin/sh
# Usage: tests/golden/check.sh COMMAND...
# Checks that COMMAND, such as "qemu-s390x build/s390x/faultwarden-headless", gives the golden
# replays the hashes that every other build does.
set -eu
if ! tests/golden/hashes.sh "$@" | diff tests/golden/hashes.txt -; then
    echo "$*: the golden hashes differ. If the picture or sound was meant to change: make golden" >&2
    exit 1
fi
echo "$*: all $(wc -l <tests/golden/hashes.txt) golden hashes agree"
