# shellcheck shell=sh
# Sourced. Fetched sources, toolchains and built libraries are kept outside the checkout, so that
# `make clean` and a new clone do not fetch them again. Deleting the folder is always safe.

cache=${FAULTWARDEN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/faultwarden}
PATH=$PATH:$cache/zig/bin

# cached NAME COMMAND...: unless $cache/NAME is complete, runs COMMAND in that folder, emptied,
# showing its output only if it fails. Prints the folder. Safe under `make -j`.
cached() (
    folder=$cache/$1
    shift
    mkdir -p "$cache"
    exec 9>"$folder.lock"
    flock 9
    if [ ! -e "$folder/.complete" ]; then
        echo "preparing $folder" >&2
        rm -rf "$folder"
        mkdir "$folder"
        # Not `(...) || ...`, in which the shell would ignore -e.
        trap '[ -e "$folder/.complete" ] || tail -n 40 "$folder.log" >&2' EXIT
        (set -e; cd "$folder"; "$@"; touch .complete) >"$folder.log" 2>&1
    fi
    [ -e "$folder/.complete" ] && echo "$folder"
)
