#!/bin/sh
# Prints a C file that holds the named files of data/, for base/data.h. A zero byte follows each.
set -eu

echo '#include "base/data.h"'
echo 'const Text data_files[] = {'
for file in "$@"; do
    echo "{\"${file#data/}\", (const char *)(const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{0, 0, 0}};'
