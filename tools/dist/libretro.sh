#!/bin/sh
# Packs one zip for each CPU's libretro core.
set -eu
. tools/dist/common.sh

for architecture in x86_64 aarch64 armhf; do
    copy_licences "$stage/licenses" zig
    cp "$BUILD/portable-$architecture/faultwarden_libretro.so" src/libretro/*.info "$stage"
    zip_stage "faultwarden-$version-libretro-$architecture.zip"
done
