#!/bin/sh
# Prints a C file that holds the named files of data/, for base/data.c: one gzip stream, in which a
# zero byte ends each file. Lines that start with ";" are comments in every format there, and are
# left empty.
set -eu

text_of() {
    sed 's/^;.*//' "$1"
}

echo '#include "base/data_packed.h"'
echo 'const unsigned char data_packed[] = {'
for file in "$@"; do
    text_of "$file"
    printf '\0'
done | gzip -9n | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
echo '};'
echo 'const size_t data_packed_size = sizeof data_packed;'

offset=0
echo 'const Text data_files[] = {'
for file in "$@"; do
    size=$(text_of "$file" | wc -c)
    echo "{\"${file#data/}\", data_unpacked + $offset, $size},"
    offset=$((offset + size + 1))
done
echo '{0, 0, 0}};'
echo "char data_unpacked[$offset];"
echo 'const size_t data_unpacked_size = sizeof data_unpacked;'
