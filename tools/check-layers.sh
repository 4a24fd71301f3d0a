#!/bin/sh
# check-layers.sh FILE...: checks the includes of the named files of src. It fails if a file
# includes something that its layer must not know, or if modules include each other in a cycle.
# A module is a .c file together with the header of the same name.
set -eu

# Only these layers may have a cycle of includes. Remove a layer when it no longer has one.
CYCLIC='audio bot island match raster scene ui'

edges=$(awk -v cyclic="$CYCLIC" '
BEGIN {
    uses["base"] = ""
    uses["os"] = uses["raster"] = uses["island"] = "base"
    uses["match"] = "island base"
    uses["puzzle"] = "match " uses["match"]
    uses["audio"] = uses["bot"] = uses["replay"] = "match " uses["match"]
    uses["scene"] = uses["input"] = "raster match " uses["match"]
    uses["ui"] = "scene " uses["scene"]
    uses["render"] = "os replay ui " uses["ui"]
    uses["save"] = "os puzzle replay input " uses["input"]
    uses["app"] = "render save puzzle input audio bot " uses["render"]
    uses["cli"] = uses["libretro"] = "app " uses["app"]
    uses["headless"] = "cli os base"
    uses["sdl"] = "cli app " uses["app"]

    # These are the headers of C and of our libraries. Any other belongs to the operating system.
    portable = "assert ctype errno inttypes limits stdalign stdarg stdatomic stdbool stddef " \
        "stdint stdio stdlib string strings getopt immintrin " \
        "ini libdeflate libfixmath libretro stb xxhash"
}
function refuse(reason) {
    print FILENAME ":" FNR ": " reason >"/dev/stderr"
    failed = 1
}
function has(list, word) {
    return index(" " list " ", " " word " ")
}
function module(path) {
    sub(/^src\//, "", path)
    sub(/\.[ch]$/, "", path)
    return path
}
FNR == 1 {
    split(FILENAME, folders, "/")
    layer = folders[2]
    if (!(layer in uses)) refuse("tools/check-layers.sh does not know the layer " layer)
}
/^ *#.*_WIN(32|64)/ && layer != "os" { refuse("only src/os may test for Windows") }
/^ *# *include/ {
    split($0, quoted, /["<>]/)
    split(quoted[2], parts, /[.\/]/)
    top = parts[1]
    if (/include *"/) {
        if (!has(layer " " uses[layer], top) || quoted[2] ~ /\.\./) {
            refuse(layer " must not include " quoted[2] "; it may use: " uses[layer])
        }
        if (top == layer && !has(cyclic, layer)) print module(FILENAME), module(quoted[2])
    } else if (top in uses && quoted[2] ~ /\//) {
        refuse("include " quoted[2] " with quotes")
    } else if (top ~ /^SDL/) {
        if (layer != "sdl") refuse("only src/sdl includes SDL")
    } else if (top == "time" || top == "pthread") {
        if (!has(layer " " uses[layer], "os")) refuse(layer " must not use a clock or a thread")
    } else if (layer != "os" && !has(portable, top)) {
        refuse("only src/os includes the headers of the operating system, such as " quoted[2])
    }
}
END { exit failed }
' "$@" </dev/null)

# tsort names the modules of a cycle, and fails.
if ! echo "$edges" | tsort >/dev/null; then
    echo "$0: the modules above include each other in a cycle" >&2
    exit 1
fi
