#!/bin/sh
# make.sh TARGET [GOAL | VARIABLE=VALUE]...: make, with one of targets.sh's compilers and its
# libraries, in build/TARGET. For example: make.sh armhf headless build/armhf/tests/base/test_text
set -eu
target=$1
shift
. tools/cross/targets.sh

libraries=$(tools/cross/libraries.sh "$target")
cppflags="-isystem $libraries/include"
ldflags="$ldflags -L$libraries/lib"
if [ -n "$sdl" ]; then
    sdl_folder=$(tools/cross/sdl.sh "$target")
    set -- SDL_CFLAGS="-isystem $sdl_folder/include/SDL2" SDL_LIBS="$(cat "$sdl_folder/libs")" "$@"
fi
if [ "$target" = windows ]; then
    set -- EXE=.exe SYSTEM_LIBS='-pthread -lws2_32' "$@"
fi

# The lock keeps two goals of one `make -j` from building in one folder at once.
folder=${BUILD:-build}/$target
mkdir -p "$folder"
exec flock "$folder" make --no-print-directory BUILD="$folder" CC="$cc" AR="$ar" FIXMATH_DIR= \
    CPPFLAGS="$cppflags" LDFLAGS="$ldflags" "$@"
