#!/bin/sh
# Packs the 32-bit Windows zip. SDL2 is built into the game, so there is no DLL to lose.
set -eu
. tools/dist/common.sh

folder=$stage/faultwarden-$version
copy_licences "$folder/licenses" mingw
copy_licence "$folder/licenses" SDL2 libsdl2 LICENSE.txt
# SDL2 holds code under other licences too (HIDAPI, yuv2rgb, ...), which this file gathers.
copy_licence "$folder/licenses" SDL2-parts libsdl2 debian/copyright
cp "$BUILD/windows/faultwarden.exe" "$BUILD/windows/faultwarden-headless.exe" "$folder"
cp -R ./*.md docs "$folder"
sed 's/$/\r/' tools/dist/windows.txt >"$folder/START.txt"

zip_stage "faultwarden-$version-windows-x86.zip"
