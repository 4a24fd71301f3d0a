#!/bin/sh
# The checks of `make lint-layers` refuse each fault that is planted in a scratch tree.
set -eu
tools=$PWD/tools
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$0: $*" >&2
    exit 1
}

# add FILE LINE...: appends the lines to src/FILE.
add() {
    file=src/$1
    shift
    mkdir -p "${file%/*}"
    printf '%s\n' "$@" >>"$file"
}

clean_tree() {
    rm -rf src
    add os/files.c '#include <unistd.h>' '#ifdef _WIN32' '#include <windows.h>' '#endif'
    add sdl/main.c '#include "app/app.h"' '#include <SDL.h>' '#include <time.h>'
    add match/match.c '#include "base/text.h"' '#include <string.h>'
    for layer in app input; do
        add $layer/upper.c "#include \"$layer/upper.h\"" "#include \"$layer/lower.h\""
        add $layer/lower.c "#include \"$layer/lower.h\""
    done
}

check_layers() {
    find src -name '*.[ch]' -exec "$tools/check-layers.sh" {} + 2>errors
}

# refuses FILE LINE MESSAGE: the check fails with MESSAGE once LINE is added to a clean tree.
refuses() {
    clean_tree
    add "$1" "$2"
    if check_layers; then
        fail "$2 was accepted in $1"
    fi
    grep -qF "$3" errors || fail "$2 in $1: no \"$3\" in: $(cat errors)"
}

clean_tree
check_layers || fail "a clean tree was refused: $(cat errors)"

refuses match/match.c '#include "app/app.h"' 'src/match/match.c:3: match must not include app/app.h'
refuses match/match.c '#include "base/../app/app.h"' 'must not include'
refuses match/match.c '#include <app/app.h>' 'with quotes'
refuses match/match.c '#include <time.h>' 'a clock'
refuses cli/cli.c '#include "sdl/game.h"' 'must not include'
refuses cli/cli.c '#include <unistd.h>' 'operating system'
refuses cli/cli.c '#include <netinet/in.h>' 'operating system'
refuses cli/cli.c '#if defined(_WIN32)' 'Windows'
refuses app/upper.c '#include <SDL.h>' 'only src/sdl'
refuses novel/new.c 'int number;' 'does not know the layer novel'
refuses app/lower.c '#include "app/upper.h"' 'cycle'
refuses input/lower.h '#include "input/upper.h"' 'cycle'

# Neither of these files includes the other.
echo 'int lower(void); int upper(void) { return lower(); }' >upper.c
echo 'int lower(void) { return 1; }' >lower.c
cc -c upper.c lower.c
"$tools/check-calls.sh" upper.o lower.o || fail "calls in one direction were refused"
echo 'int upper(void); int again(void) { return upper(); }' >>lower.c
cc -c lower.c
if "$tools/check-calls.sh" upper.o lower.o 2>errors; then
    fail "a cycle of calls was accepted"
fi
grep -q 'lower\.o' errors || fail "the cycle's files are not named: $(cat errors)"
