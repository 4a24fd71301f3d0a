#!/bin/sh
# `make deps` installs only what its goals lack, before anything is built. apt and sudo are mocks.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL

mkdir "$scratch/bin"
for tool in make env grep mkdir touch rm; do
    ln -s "$(command -v "$tool")" "$scratch/bin"
done

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# deps GOAL...: leaves all that was printed, by make and the mocks, in $said.
deps() {
    said=$(PATH=$scratch/bin make -j4 BUILD="$scratch/build" --eval 'goal: ; @echo "built"' \
        --eval "PACKAGES.goal = \$(PACKAGES.$1)" deps goal 2>&1 | tr '\n' ' ')
}

expect() {
    echo "$said" | grep -qE "$1" || { echo "expected /$1/ in: $said" && exit 1; }
}

deps all
expect 'not Debian.* libfixmath-dev .*libsdl2-dev .*built'

mock dpkg-query 'case "$*" in *libinih-dev | *libsdl2-dev) exit 1 ;; esac; echo installed'
mock apt-get 'echo "[apt-get $*]"'
mock id 'echo 0'
deps headless
expect '^deps: installing libinih-dev \[apt-get -q update\] \[apt-get .* install libinih-dev\] built'

mock id 'echo 1000'
deps all
expect 'no sudo.* apt-get install libinih-dev libsdl2-dev pkg-config .*Error'

mock sudo 'echo sudo; exec "$@"'
mock pkg-config true
deps all
expect 'sudo \[apt-get [^]]* install libinih-dev libsdl2-dev\] built'

mock dpkg-query 'echo installed'
mock python3 true
deps test
expect '^deps: nothing is missing built'
