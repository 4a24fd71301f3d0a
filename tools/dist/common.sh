# shellcheck shell=sh disable=SC2034 # the variables are for the scripts that source this
# Sourced by each packing script. It fills the empty folder $stage, and leaves its package in $dist.
. tools/cross/cache.sh
umask 022

version=$(sed -n 's/^#define FAULTWARDEN_VERSION "\(.*\)"/\1/p' src/base/version.h)
mkdir -p "${BUILD:=build}/dist"
dist=$(cd "$BUILD/dist" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# copy_licence FOLDER COMPONENT SOURCE_PACKAGE FILE
copy_licence() {
    tree=$(tools/cross/debian.sh source "$3")
    install -D -m 644 "$tree/$4" "$1/LICENSE.$2.txt"
}

# copy_licences FOLDER zig|mingw: those of all that the compiler and we link into a program.
copy_licences() {
    copy_licence "$1" libfixmath libfixmath LICENSE
    copy_licence "$1" inih libinih LICENSE.txt
    copy_licence "$1" xxhash xxhash LICENSE
    copy_licence "$1" libdeflate libdeflate COPYING
    copy_licence "$1" stb libstb LICENSE
    case $2 in
    zig) cp "$(dirname "$(realpath "$(command -v zig)")")/LICENSE" "$1/LICENSE.zig-runtime.txt" ;;
    mingw) cp /usr/share/doc/mingw-w64-common/copyright "$1/LICENSE.mingw-w64.txt" ;;
    esac
}

# zip_stage NAME: packs all of $stage as $dist/NAME, and empties it.
zip_stage() {
    rm -f "$dist/$1"
    (cd "$stage" && find . -type f | sort | zip -q -9 -X -@ "$dist/$1")
    rm -rf "${stage:?}"/*
    echo "wrote $BUILD/dist/$1"
}
