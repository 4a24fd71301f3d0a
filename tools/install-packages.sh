#!/bin/sh
# Installs those of the named Debian packages that are missing; without apt, only names them.
# NAME:COMMAND counts as present when COMMAND is on the PATH. `zig` is not Debian's: see
# tools/cross/install-zig.sh.
set -eu

is_present() {
    case $1 in
    *:*) command -v "${1#*:}" >/dev/null ;;
    *) [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -cx installed)" != 0 ] ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        env "$@"
    elif command -v sudo >/dev/null; then
        sudo env "$@"
    else
        echo "deps: there is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
}

missing=
for package in "$@"; do
    if [ "$package" = zig ]; then
        tools/cross/install-zig.sh
    elif ! is_present "$package"; then
        missing="$missing ${package%:*}"
    fi
done

if [ -z "$missing" ]; then
    echo "deps: nothing is missing" >&2
elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    echo "deps: installing$missing" >&2
    # One unreachable source must not stop the packages that the others have.
    as_root apt-get -q update || echo "deps: going on with the package lists at hand" >&2
    # shellcheck disable=SC2086 # a list of names
    as_root DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 \
        --no-install-recommends install $missing
else
    echo "deps: this is not Debian or Ubuntu. Install your system's packages for:$missing" >&2
    echo "deps: if it has no libfixmath, pass FIXMATH_DIR=<a copy of its source> to make" >&2
fi
