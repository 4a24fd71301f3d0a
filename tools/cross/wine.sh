#!/bin/sh
# wine.sh PROGRAM [ARGUMENT]...: runs a 32-bit Windows program under Debian's wine32, unpacked in
# the cache so that the machine needs no i386 packages. Only the loader, libc6-i386, is installed.
set -eu
root=$(dirname "$0")/../..
packages=$(cd "$root" && tools/cross/debian.sh unpack i386 wine32 wine)
# shellcheck source=tools/cross/cache.sh
. "$root/tools/cross/cache.sh"

# Debian's script looks for the server in /usr, and wine's DLLs need a zlib that is packaged apart.
adapt() {
    ln -sf wineserver32 "$packages/usr/lib/wine/wineserver"
    mkdir -p prefix/drive_c/windows/system32
    cp "$packages/usr/i686-w64-mingw32/lib/zlib1.dll" prefix/drive_c/windows/system32
    wine wineboot --init
}

wine() {
    LD_LIBRARY_PATH=/lib32:$packages/usr/lib/i386-linux-gnu:$packages/lib/i386-linux-gnu \
        WINEPREFIX=$cache/wine/prefix WINEDEBUG=${WINEDEBUG:--all} \
        WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' "$packages/usr/lib/wine/wine" "$@" 9>&-
}

cached wine adapt >/dev/null
wine "$@"
