#!/bin/sh
# Prints a C file that holds the named files of data/, for base/data.h. Lines that start with
# ";" are comments in every format there, and are left empty.
set -eu
echo '#include "base/data.h"'
index=0
for file in "$@"; do
    echo "static const unsigned char file${index}[] = {"
    sed 's/^;.*//' "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo 'const Text data_files[] = {'
index=0
for file in "$@"; do
    echo "{\"${file#data/}\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{0, 0, 0}};'
