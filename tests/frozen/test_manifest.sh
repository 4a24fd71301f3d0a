#!/bin/sh
# No frozen file has changed or gone, and SHA256SUMS lists each of them.
set -eu
export LC_ALL=C
cd tests/frozen
sha256sum --check --quiet --strict SHA256SUMS
if { find release-* ! -type d && ls -- *-[0-9]*.*; } | grep -Fxv "$(cut -c 67- SHA256SUMS)" >&2; then
    echo "tests/frozen/SHA256SUMS does not list the files above." >&2
    exit 1
fi
echo "all $(wc -l <SHA256SUMS) frozen files are unchanged"
