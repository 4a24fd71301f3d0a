#!/bin/sh
# Packs a .deb for 64-bit and for 32-bit PCs. They hold the glibc 2.17 builds, so that they install
# on releases older than the one that made them.
set -eu
. tools/dist/common.sh

# pack DEBIAN_ARCHITECTURE TARGET
pack() {
    root=$stage/$1
    tools/cross/make.sh "$2" install DESTDIR="$root" PREFIX=/usr
    gzip -9n "$root"/usr/share/man/man6/*
    doc=$root/usr/share/doc/faultwarden
    copy_licences "$doc/licenses" zig
    echo "The licences of the libraries linked into Faultwarden are in licenses/." >"$doc/copyright"

    mkdir "$root/DEBIAN"
    (cd "$root" && find usr -type f | sort | xargs md5sum) >"$root/DEBIAN/md5sums"
    cat >"$root/DEBIAN/control" <<CONTROL
Package: faultwarden
Version: $version
Architecture: $1
Maintainer: The Faultwarden project
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: libc6 (>= 2.17), libsdl2-2.0-0 (>= 2.0.10)
Suggests: ffmpeg
Section: games
Priority: optional
Description: arena game in which you cut the ground from under your enemies
 Strike a chasm across a floating island, and every piece that it cuts off from
 the Heartstone falls, with the enemies on it. The game needs no GPU, and records
 each run as a replay that verifies on any machine.
CONTROL
    name=faultwarden_${version}_$1.deb
    dpkg-deb --root-owner-group -Zxz --build "$root" "$dist/$name" >/dev/null
    echo "wrote $BUILD/dist/$name"
}

pack amd64 portable-x86_64
pack i386 portable-i686
