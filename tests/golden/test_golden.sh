#!/bin/sh
set -eu
"${BUILD:-build}/faultwarden-headless" selftest
tests/golden/check.sh "${BUILD:-build}/faultwarden-headless"
