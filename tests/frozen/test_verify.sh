#!/bin/sh
set -eu
tests/frozen/verify.sh "${BUILD:-build}/faultwarden-headless"
