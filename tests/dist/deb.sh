#!/bin/sh
# apt installs the .deb on a new Debian system, and the game plays there. The 32-bit one is
# unpacked and played with the i386 libraries, under qemu.
set -eu
. tests/dist/common.sh
. tests/dist/root.sh

cp "$build/dist/faultwarden_${version}_amd64.deb" "$root/tmp/game.deb"
"$enter" 'apt-get update; DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends /tmp/game.deb' >"$scratch/game.log" 2>&1 ||
    fail "apt did not install it"
"$enter" 'faultwarden selftest'
desktop-file-validate "$root/usr/share/applications/faultwarden.desktop"
test -s "$root/usr/share/icons/hicolor/scalable/apps/faultwarden.svg"
gzip -t "$root/usr/share/man/man6/faultwarden.6.gz"
require_licences "$root/usr/share/doc/faultwarden/licenses" zig-runtime
start_game "$enter" faultwarden
play_match deb-amd64 "$root/root/.local"
stop_game

dpkg-deb --extract "$build/dist/faultwarden_${version}_i386.deb" "$scratch/i386"
require_old_glibc "$scratch/i386/usr/bin/faultwarden"
libraries=$(tools/cross/debian.sh unpack i386 libsdl2-2.0-0)
start_game env FAULTWARDEN_HOME="$scratch/saves" qemu-i386 -L "$libraries" \
    -E LD_LIBRARY_PATH="$libraries/lib/i386-linux-gnu:$libraries/usr/lib/i386-linux-gnu" \
    "$scratch/i386/usr/bin/faultwarden"
play_match deb-i386 "$scratch/saves"
