# shellcheck shell=sh disable=SC2034 # the variables are for the scripts that source this
# Sourced with $target set. Sets that target's cc, ar, ldflags and emulator, and `sdl`: "stub" to
# link against whatever SDL2 the device has, "static" to build it in, or empty for headless only.
. tools/cross/cache.sh

ldflags=-static
emulator=
sdl=

use_gcc() {
    cc="$1-gcc${2:+ $2}"
    ar=$1-ar
}

use_zig() {
    cc="zig cc -target $1 -mcpu=$2 -fno-sanitize=undefined -fomit-frame-pointer"
    ar='zig ar'
}

# For the packages: dynamic, against glibc 2.17, and fit for a shared library too.
use_portable() {
    use_zig "$1.2.17" "$2"
    cc="$cc -fPIC -fvisibility=hidden"
    ldflags=-s
    sdl=stub
}

# zig 0.13 ignores -fno-pic, so i586 tells clang directly.
case ${target:?} in
i586) use_zig x86-linux-musl 'i586 -Xclang -mrelocation-model -Xclang static -falign-loops=1'; emulator='qemu-i386 -cpu pentium' ;;
armhf) use_gcc arm-linux-gnueabihf -fno-pie; emulator='qemu-arm -cpu cortex-a9,neon=off' ;;
armhf-neon) use_gcc arm-linux-gnueabihf '-fno-pie -mfpu=neon'; emulator='qemu-arm -cpu cortex-a9' ;;
aarch64) use_gcc aarch64-linux-gnu; emulator='qemu-aarch64 -cpu cortex-a53' ;;
mipsel) use_gcc mipsel-linux-gnu; emulator=qemu-mipsel ;;
s390x) use_gcc s390x-linux-gnu; emulator=qemu-s390x ;;
# zig's runtime lacks the table behind __builtin_cpu_supports.
portable-x86_64) use_portable x86_64-linux-gnu x86_64; ldflags="-s $(gcc -print-libgcc-file-name)" ;;
portable-i686) use_portable x86-linux-gnu i686 ;;
portable-aarch64) use_portable aarch64-linux-gnu generic ;;
portable-armhf) use_portable arm-linux-gnueabihf generic+v7a+vfp3+neon+thumb2 ;;
windows) use_gcc i686-w64-mingw32; ldflags='-static -s'; sdl=static ;;
*) echo "unknown target '$target': see tools/cross/targets.sh" >&2 && exit 2 ;;
esac

if ! command -v "${cc%% *}" >/dev/null; then
    echo "$target needs ${cc%% *}: name deps before the goal, as in 'make deps cross'" >&2
    exit 1
fi
