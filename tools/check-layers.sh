#!/bin/sh
# Checks the includes of the named files of src. It fails if a file includes a layer that it must
# not know, or if the modules of a layer without cycles include each other in a circle.
set -eu

# A module is a .c file together with the header of the same name.
ACYCLIC='app input'

edges=$(awk -v acyclic=" $ACYCLIC " '
BEGIN {
    uses["base"] = ""
    uses["os"] = uses["raster"] = uses["island"] = "base"
    uses["match"] = "island base"
    uses["audio"] = uses["bot"] = uses["replay"] = "match " uses["match"]
    uses["scene"] = uses["input"] = "raster match " uses["match"]
    uses["ui"] = "scene " uses["scene"]
    uses["render"] = "os replay ui " uses["ui"]
    uses["save"] = "os replay input " uses["input"]
    uses["cli"] = "render save input audio bot " uses["render"]
    uses["app"] = uses["cli"]
    uses["libretro"] = "app " uses["app"]
    uses["headless"] = "cli os base"
    uses["sdl"] = "cli app " uses["app"]
}
function refuse(reason) {
    print FILENAME ":" FNR ": " reason >"/dev/stderr"
    failed = 1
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
/^# *include *"/ {
    split($0, quoted, "\"")
    split(quoted[2], parts, "/")
    if (!index(" " layer " " uses[layer] " ", " " parts[1] " ")) {
        refuse(layer " must not include " parts[1] "; it may use: " uses[layer])
    }
    if (parts[1] == layer && index(acyclic, " " layer " ")) print module(FILENAME), module(quoted[2])
}
/^# *include *<SDL/ && layer != "sdl" { refuse("only src/sdl includes SDL") }
/^# *include *<(unistd|fcntl|dirent|signal|spawn|io|windows|winsock2|sys\/[a-z]*)\.h>/ {
    if (layer != "os") refuse("only src/os includes the headers of the operating system")
}
/^# *include *<(time|pthread)\.h>/ && !index(" " layer " " uses[layer] " ", " os ") {
    refuse("this layer must not read a clock or start a thread")
}
END { exit failed }
' "$@" </dev/null)

# tsort names the modules of a circle, and fails.
echo "$edges" | tsort >/dev/null
