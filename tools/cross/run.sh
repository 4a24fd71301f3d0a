#!/bin/sh
# run.sh TARGET PROGRAM [ARGUMENT]...: runs a static cross-built program on that target's emulated
# CPU. Options for qemu itself, such as -plugin, may come before PROGRAM.
set -eu
target=$1
shift
. tools/cross/targets.sh
# shellcheck disable=SC2086 # a command and its options
exec ${emulator:?"$target is not a static build"} "$@"
