#!/bin/sh
# Prints src/base/angle_tables.h. The output is committed, so no build depends on a host's libm.
awk 'BEGIN {
    pi = atan2(0, -1)
    print "/* tools/angle-tables.sh makes these tables. Each has a spare entry, for interpolation to read. */"
    print "#pragma once\n\n#include <stdint.h>\n"
    print "/* This is sin over a quarter turn in 256 steps, in 16.16. */"
    printf "static const int32_t SINE[258] = {"
    for (i = 0; i < 258; i++) printf "%d, ", sin(i * pi / 512) * 65536 + 0.5
    print "};\n\n/* This is atan over 0..1 in 64 steps, in Angle units. */"
    printf "static const uint16_t ARCTANGENT[66] = {"
    for (i = 0; i < 66; i++) printf "%d, ", atan2(i, 64) * 32768 / pi + 0.5
    print "};"
}' | clang-format --assume-filename=src/base/angle_tables.h
