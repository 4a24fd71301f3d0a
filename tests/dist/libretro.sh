#!/bin/sh
# Each libretro zip holds a core for its CPU that needs only an old glibc, and the licences.
set -eu
. tests/dist/common.sh

for pair in x86_64:X86-64 aarch64:AArch64 armhf:ARM; do
    folder=$scratch/${pair%:*}
    core=$folder/faultwarden_libretro.so
    unzip -q "$build/dist/faultwarden-$version-libretro-${pair%:*}.zip" -d "$folder"
    readelf --file-header "$core" | grep -q "Machine:.*${pair#*:}" || fail "$core: wrong CPU"
    readelf --dyn-syms --wide "$core" | grep -q '[0-9] retro_run$' || fail "$core: no retro_run"
    ! readelf --dynamic "$core" | grep NEEDED | grep -vE '\[(lib(c|m|dl|rt|pthread)\.so|ld-)' ||
        fail "$core needs a library that devices may lack"
    require_old_glibc "$core"
    require_licences "$folder/licenses" zig-runtime
done
