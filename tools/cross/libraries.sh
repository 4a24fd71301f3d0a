#!/bin/sh
# libraries.sh TARGET: builds the small libraries for that target from Debian's source packages,
# and prints a folder with their include/ and lib/.
set -eu
target=$1
. tools/cross/targets.sh

fixmath=$(tools/cross/debian.sh source libfixmath)
inih=$(tools/cross/debian.sh source libinih)
xxhash=$(tools/cross/debian.sh source xxhash)
deflate=$(tools/cross/debian.sh source libdeflate)
stb=$(tools/cross/debian.sh source libstb)
cmocka=$(tools/cross/debian.sh source cmocka)

# archive NAME FLAGS SOURCES...
archive() {
    name=$1 flags=$2
    shift 2
    count=0
    for source in "$@"; do
        count=$((count + 1))
        # shellcheck disable=SC2086 # lists of words
        $cc -O2 -w -ffunction-sections -fdata-sections -Iinclude $flags -c "$source" -o "$count.o"
    done
    $ar rcs "lib/lib$name.a" ./*.o
    rm ./*.o
}

build() {
    mkdir -p lib include/libfixmath include/stb
    cp "$fixmath"/libfixmath/*.h include/libfixmath
    cp "$stb"/stb_image.h "$stb"/stb_image_write.h include/stb
    cp "$inih/ini.h" "$xxhash/xxhash.h" "$deflate/libdeflate.h" "$cmocka/include/cmocka.h" include
    archive libfixmath '' "$fixmath"/libfixmath/fix16*.c
    archive inih '' "$inih/ini.c"
    archive xxhash '' "$xxhash/xxhash.c"
    archive deflate '' "$deflate"/lib/*.c "$deflate"/lib/*/*.c
    if [ -n "$emulator" ]; then
        archive cmocka "-I$cmocka/include -DHAVE_SIGNAL_H -DHAVE_STRINGS_H -DHAVE_INTTYPES_H" \
            "$cmocka/src/cmocka.c"
    fi
}

cached "libraries-$target-$(echo "$cc" | cat - "$0" | cksum | cut -d ' ' -f 1)" build
