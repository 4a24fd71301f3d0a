#!/bin/sh
# Usage: island.sh SEED. Prints "connected OURS PEER" and "island OURS PEER", in nanoseconds.
exec node tools/bench/island.mjs "${BUILD:-build}/tools/bench/island" "${1:?needs a seed}"
