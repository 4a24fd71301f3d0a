#!/bin/sh
# A replay of the first format, with every kind of line, must verify in every later build, and each
# fact once reported of it must still be. After a release, neither file may be written again.
set -eu
facts=$(mktemp)
trap 'rm -f "$facts"' EXIT
"${BUILD:-build}/faultwarden-headless" verify --json tests/frozen/replay-1.fwr |
    tr ',{}[]' '[\n*]' >"$facts"
if ! grep -q '"status": "ok"' "$facts" ||
    tr ',{}[]' '[\n*]' <tests/frozen/replay-1.json | grep -Fxv -m 5 -f "$facts"; then
    echo "A change has broken released replays: $(head -n 5 "$facts" | tr -d '\n')" >&2
    exit 1
fi
