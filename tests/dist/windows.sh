#!/bin/sh
# Under wine, the Windows zip passes selftest, has the golden hashes, and plays.
set -eu
. tests/dist/common.sh

unzip -q "$build/dist/faultwarden-$version-windows-x86.zip" -d "$scratch"
folder=$scratch/faultwarden-$version
wine=$checkout/tools/cross/wine.sh
require_licences "$folder/licenses" SDL2 mingw-w64
# The copy of wine has a zlib1.dll, which Windows has not.
objdump -p "$folder"/*.exe >"$scratch/imports"
! grep -iE 'DLL Name: (lib|SDL|zlib)' "$scratch/imports" || fail "it needs a DLL"

"$wine" "$folder/faultwarden-headless.exe" selftest
tests/golden/check.sh "$wine" "$folder/faultwarden-headless.exe"
piped=$("$wine" "$folder/faultwarden-headless.exe" export tests/golden/defeat.fwr --to 1 -o - | wc -c)
[ "$piped" -eq $((2 * 320 * 240 * 3)) ] || fail "an export to a pipe gave $piped bytes"
start_game env FAULTWARDEN_HOME="Z:$scratch/saves" "$wine" "$folder/faultwarden.exe"
play_match windows "$scratch/saves"
